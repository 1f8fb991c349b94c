package org.sanwu.db.home;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** One of the Flyway scripts that this release carries, such as {@code V1__library.sql}. */
record Migration(String script, String sql) {
    static final String LOCATION = "db/migration/";

    private static @Nullable List<Migration> bundled;

    /** All of them, in order. */
    static synchronized List<Migration> bundled() throws IOException {
        if (bundled == null) bundled = List.copyOf(read());
        return bundled;
    }

    private static List<Migration> read() throws IOException {
        List<Migration> all = new ArrayList<>();
        for (String script : scripts()) {
            try (InputStream in = resource(script).openStream()) {
                all.add(new Migration(script, new String(in.readAllBytes(), StandardCharsets.UTF_8)));
            }
        }
        all.sort(Comparator.comparingInt(Migration::version));
        return all;
    }

    private static List<String> scripts() throws IOException {
        URL first = resource("V1__library.sql");
        if (first.openConnection() instanceof JarURLConnection connection) {
            connection.setUseCaches(false);
            try (JarFile jar = connection.getJarFile()) {
                return jar.stream()
                        .map(JarEntry::getName)
                        .filter(name -> name.startsWith(LOCATION) && name.endsWith(".sql"))
                        .map(name -> name.substring(LOCATION.length()))
                        .toList();
            }
        }
        try (Stream<Path> files = Files.list(Path.of(first.toURI()).resolveSibling("."))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".sql"))
                    .toList();
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    private static URL resource(String script) {
        return Objects.requireNonNull(Migration.class.getResource("/" + LOCATION + script), script);
    }

    int version() {
        return Integer.parseInt(script.substring(1, script.indexOf('_')));
    }

    String description() {
        return script.substring(script.indexOf("__") + 2, script.lastIndexOf('.'))
                .replace('_', ' ');
    }

    /** The checksum as Flyway takes it, without line ends. */
    int checksum() {
        CRC32 crc = new CRC32();
        crc.update(sql.replace("\r", "").replace("\n", "").getBytes(StandardCharsets.UTF_8));
        return (int) crc.getValue();
    }
}
