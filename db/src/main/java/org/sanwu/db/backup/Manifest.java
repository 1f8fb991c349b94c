package org.sanwu.db.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jooq.Table;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.work.FileFault;

/**
 * The list of a backup's files, which are the only ones that a later backup may move or delete. It is put in place last,
 * so a folder that has it holds a whole backup.
 *
 * @param checksums of each file, by its path from the backup's folder; empty texts in format 1
 */
record Manifest(Path directory, int format, Map<String, String> checksums) {
    static final int FORMAT = 2;
    static final String FILE = "sanwu-backup.txt";

    private static final String HEADING = "Sanwu backup ";
    private static final Pattern LINE = Pattern.compile("(?:([0-9a-f]{8}) +)?(.+)");

    static Manifest of(Path directory) {
        return read(directory.resolve(FILE), directory);
    }

    /** The list in a file, of the backup whose files lie in the directory. */
    static Manifest read(Path file, Path directory) {
        if (!Files.isRegularFile(file)) throw BackupFault.NOT_A_BACKUP.exception(directory);
        List<String> lines = Records.text(file)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        if (lines.isEmpty() || !lines.get(0).matches(HEADING + "[0-9]{1,9}"))
            throw BackupFault.NOT_A_BACKUP.exception(directory);
        int format = Integer.parseInt(lines.get(0).substring(HEADING.length()));
        if (format > FORMAT) throw BackupFault.NEWER_BACKUP.exception(directory);
        Map<String, String> checksums = new LinkedHashMap<>();
        for (String line : lines.subList(1, lines.size())) {
            Matcher parts = LINE.matcher(line);
            if (parts.matches()) checksums.put(parts.group(2), Objects.requireNonNullElse(parts.group(1), ""));
        }
        return new Manifest(directory, format, checksums);
    }

    String text() {
        return checksums.entrySet().stream()
                .map(file -> file.getValue() + " " + file.getKey() + "\n")
                .collect(Collectors.joining("", HEADING + format + "\n", ""));
    }

    static String checksum(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }

    /** The listed files that the directory holds. No name leads out of it, whatever the list says. */
    List<String> files() {
        Stream<String> studies = format == 1
                ? FormatOne.studyFiles(directory).stream().map(name -> Studies.FOLDER + "/" + name)
                : Stream.empty();
        // In format 1 the index names the studies, so it must outlast them.
        return Stream.concat(studies, checksums.keySet().stream())
                .filter(this::holds)
                .toList();
    }

    private boolean holds(String name) {
        try {
            return name.matches("(" + Studies.FOLDER + "/)?[^/\\\\:]+") && Files.isRegularFile(directory.resolve(name));
        } catch (InvalidPathException notInThisLocale) {
            return false;
        }
    }

    /** A file that is no longer as it was written. */
    Optional<String> edited() throws IOException {
        for (String name : format == 1 ? List.<String>of() : files()) {
            if (!checksum(Files.readAllBytes(directory.resolve(name))).equals(checksums.get(name)))
                return Optional.of(name);
        }
        return Optional.empty();
    }

    /** Those of the files whose bytes are not listed, under whatever name. */
    List<Path> unlisted(List<Path> files) {
        Set<String> listed = Set.copyOf(checksums.values());
        List<Path> unlisted = new ArrayList<>();
        for (Path file : format == 1 ? List.<Path>of() : files) {
            try {
                if (Files.isRegularFile(file) && !listed.contains(checksum(Files.readAllBytes(file))))
                    unlisted.add(file);
            } catch (IOException e) {
                throw FileFault.CANNOT_READ.because(file, e);
            }
        }
        return unlisted;
    }

    /** The files of studies are found by their numbers instead, as copying between systems may change their names. */
    void requireComplete() {
        for (String name : checksums.keySet()) {
            if (!name.startsWith(Studies.FOLDER + "/") && !name.equals(Studies.FOLDER) && !holds(name))
                throw BackupFault.INCOMPLETE.exception(directory, name);
        }
    }

    List<Entry> rows(Table<?> table) {
        if (format == 1) return FormatOne.rows(directory, table);
        String name = JsonRows.fileName(table);
        return checksums.containsKey(name) ? JsonRows.read(directory.resolve(name)) : List.of();
    }
}
