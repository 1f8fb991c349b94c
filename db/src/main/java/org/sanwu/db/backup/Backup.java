package org.sanwu.db.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.BackupPart;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.LibraryBackup;
import org.sanwu.db.progress.ProgressBackup;
import org.sanwu.db.search.saved.SavedQueryBackup;
import org.sanwu.db.training.TrainingBackup;

/** Writes everything that the user made to a folder of plain files, and adds such a folder to a data folder. */
public final class Backup {
    private static final int FORMAT = 1;

    /** Written last, so a folder that has it holds a whole backup. */
    private static final String MARKER = "sanwu-backup.txt";

    private static final String PREVIOUS = "previous";
    private static final String UNFINISHED = "sanwu-backup" + AtomicFile.PARTIAL;

    private static final List<BackupPart> PARTS =
            List.of(new LibraryBackup(), new TrainingBackup(), new ProgressBackup(), new SavedQueryBackup());

    private Backup() {}

    /**
     * Writes a backup. An earlier one in the directory moves into {@code previous} once the new one is complete, and
     * other files are left alone.
     */
    public static void write(DataFolder folder, Path directory, Monitor monitor) {
        Path aside = directory.resolve(UNFINISHED);
        try {
            Files.createDirectories(directory);
            delete(aside);
            Files.createDirectory(aside);
            try {
                folder.database().readJdbc(snapshot -> {
                    for (int i = 0; i < PARTS.size(); i++) {
                        PARTS.get(i).backUp(folder, aside, monitor);
                        monitor.progress((i + 1.0) / PARTS.size());
                    }
                    return true;
                });
                List<String> names = names(aside);
                AtomicFile.write(
                        aside.resolve(MARKER), "Sanwu backup " + FORMAT + "\n" + String.join("\n", names) + "\n");
                makeRoom(directory, names);
                for (String name : names) Files.move(aside.resolve(name), directory.resolve(name));
                Files.move(aside.resolve(MARKER), directory.resolve(MARKER));
            } finally {
                delete(aside);
            }
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(directory, e);
        }
    }

    private static void makeRoom(Path directory, List<String> names) throws IOException {
        List<String> earlier = contents(directory);
        Path previous = directory.resolve(PREVIOUS);
        for (String name : names) {
            if (Files.exists(directory.resolve(name)) && !earlier.contains(name))
                throw BackupFault.NAME_TAKEN.exception(directory, name);
        }
        if (earlier.isEmpty()) return;
        if (Files.exists(previous) && contents(previous).isEmpty())
            throw BackupFault.NAME_TAKEN.exception(directory, PREVIOUS);
        for (String name : contents(previous)) delete(previous.resolve(name));
        Files.createDirectories(previous);
        for (String name : earlier) Files.move(directory.resolve(name), previous.resolve(name));
    }

    /** The marker of the backup in a directory, and then the entries that it lists; nothing if there is no backup. */
    private static List<String> contents(Path directory) throws IOException {
        if (!Files.exists(directory.resolve(MARKER))) return List.of();
        List<String> listed = marker(directory);
        return Stream.concat(Stream.of(MARKER), names(directory).stream().filter(listed::contains))
                .toList();
    }

    private static List<String> marker(Path directory) {
        return BackupPart.lines(directory.resolve(MARKER)).stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** Adds what the backup holds and the data folder lacks, all of it or nothing. It deletes and overwrites nothing. */
    public static void restore(DataFolder folder, Path directory, Monitor monitor) {
        try {
            if (!Files.isRegularFile(directory.resolve(MARKER))) throw BackupFault.NOT_A_BACKUP.exception(directory);
            List<String> lines = marker(directory);
            if (lines.isEmpty() || !lines.get(0).matches("Sanwu backup [0-9]{1,9}"))
                throw BackupFault.NOT_A_BACKUP.exception(directory);
            if (Integer.parseInt(lines.get(0).replaceAll("[^0-9]", "")) > FORMAT)
                throw BackupFault.NEWER_BACKUP.exception(directory);
            List<String> present = names(directory);
            for (String name : lines.subList(1, lines.size())) {
                if (!present.contains(name)) throw BackupFault.INCOMPLETE.exception(directory, name);
            }
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(directory, e);
        }
        folder.database().write(transaction -> {
            for (int i = 0; i < PARTS.size(); i++) {
                PARTS.get(i).restore(folder, directory, monitor);
                monitor.progress((i + 1.0) / PARTS.size());
            }
        });
    }

    private static List<String> names(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .sorted()
                    .toList();
        }
    }

    private static void delete(Path tree) throws IOException {
        if (!Files.exists(tree)) return;
        try (Stream<Path> files = Files.walk(tree)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
        }
    }
}
