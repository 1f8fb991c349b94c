package org.sanwu.db.home;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.Monitor;

/** The folder that holds everything that the program stores. Opening it is cheap; what lies in it opens on first use. */
public final class DataFolder implements AutoCloseable {
    /** Raised with every release whose folder an earlier one could misread, as after any new migration. */
    static final int FORMAT = 2;

    private static final String FORMAT_FILE = "sanwu-format.txt";
    private static final String TABLES_POINTER = "tables-location.txt";

    private final Path path;
    private final Services services = new Services();

    private DataFolder(Path path) {
        this.path = path;
    }

    /** {@code SANWU_HOME}, or else the platform's usual place. */
    public static Path defaultLocation() {
        return defaultLocation(
                System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static Path defaultLocation(Map<String, String> environment, String system, Path userHome) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        return variable.apply("SANWU_HOME").orElseGet(() -> {
            if (system.startsWith("Mac")) return userHome.resolve("Library/Application Support/Sanwu");
            if (system.startsWith("Windows"))
                return variable.apply("LOCALAPPDATA")
                        .orElse(userHome.resolve("AppData/Local"))
                        .resolve("Sanwu");
            return variable.apply("XDG_DATA_HOME")
                    .orElse(userHome.resolve(".local/share"))
                    .resolve("sanwu");
        });
    }

    /** Opens the folder, making it if need be. One that a newer release wrote is refused and left as it is. */
    public static DataFolder open(Path location) {
        Path path = location.toAbsolutePath().normalize();
        try {
            String format = line(path.resolve(FORMAT_FILE));
            if (format.isEmpty()) {
                createPrivate(path);
                noteFormat(path);
            } else if (!format.matches("[0-9]{1,9}") || Integer.parseInt(format) > FORMAT) {
                throw HomeFault.NEWER_VERSION.exception(path);
            }
        } catch (IOException e) {
            throw Failures.of(path, e);
        }
        return new DataFolder(path);
    }

    /** Keeps earlier releases out, before the folder gets a database that they would misread. */
    static void noteFormat(Path folder) throws IOException {
        Path file = folder.resolve(FORMAT_FILE);
        if (!line(file).equals(Integer.toString(FORMAT))) AtomicFile.write(file, FORMAT + "\n");
    }

    /** Makes a directory for its owner alone. One that holds files already, such as a desktop, keeps its rights. */
    static void createPrivate(Path directory) throws IOException {
        if (!Files.isDirectory(directory)) Files.createDirectories(directory);
        PosixFileAttributeView rights = Files.getFileAttributeView(directory, PosixFileAttributeView.class);
        if (rights == null) return;
        try (Stream<Path> files = Files.list(directory)) {
            if (files.findAny().isPresent()) return;
        }
        Set<PosixFilePermission> owner = new HashSet<>(rights.readAttributes().permissions());
        if (owner.retainAll(PosixFilePermissions.fromString("rwx------"))) rights.setPermissions(owner);
    }

    private static String line(Path file) throws IOException {
        if (!Files.exists(file)) return "";
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                .replace("\uFEFF", "")
                .strip();
    }

    public Path path() {
        return path;
    }

    /** Where the table files are: {@code tables} inside this folder, unless they were moved. */
    public Path tablesDirectory() {
        try {
            String elsewhere = line(path.resolve(TABLES_POINTER));
            return path.resolve(elsewhere.isEmpty() ? "tables" : elsewhere);
        } catch (IOException e) {
            throw Failures.of(path, e);
        }
    }

    /** Looks for tables in this directory from now on. It moves no file. */
    public void setTablesDirectory(Path directory) {
        Path target = directory.toAbsolutePath().normalize();
        AtomicFile.write(
                path.resolve(TABLES_POINTER), (target.startsWith(path) ? path.relativize(target) : target) + "\n");
        tables().relocate(target);
    }

    public TableStore tables() {
        return service(TableStore.class, folder -> TableStore.open(tablesDirectory()));
    }

    public KnownValues knownValues() {
        return service(KnownValues.class, folder -> KnownValues.of(tables(), new ProofStore(database())));
    }

    /** The one service that says what a position is worth, for one piece of work. */
    public Values values(Monitor monitor) {
        return knownValues().values(monitor);
    }

    /** The database, which connects when it is first read or written. */
    public Database database() {
        return service(Database.class, folder -> new Database(path, InstantSource.system()));
    }

    /**
     * This folder's one object of a type, made on first use. If it is {@link AutoCloseable} it is closed with the
     * folder, before the services that its factory asked for.
     */
    public <T> T service(Class<T> type, Function<DataFolder, T> factory) {
        return services.get(type, () -> factory.apply(this));
    }

    @Override
    public void close() {
        services.close();
    }
}
