package org.sanwu.db.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.AtomicFile;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.BackupPart;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyRows.Origin;

/** The library as a folder of PGN files, with an index of what PGN does not hold: keys, dates, the bin and chapter ids. */
public final class LibraryBackup implements BackupPart {
    private static final String FOLDER = "studies";
    private static final String INDEX = "studies.tsv";
    private static final String COLUMNS = "# file\tid\tkey\tcreated\tchanged\tin the bin\tchapter ids\n";
    private static final int LONGEST_NAME = 40;

    private record Row(Origin origin, List<String> chapterIds) {}

    @Override
    public void backUp(DataFolder folder, Path directory, Monitor monitor) {
        StudyLibrary library = StudyLibrary.of(folder);
        Path studies = directory.resolve(FOLDER);
        try {
            Files.createDirectories(studies);
        } catch (IOException e) {
            throw FileFault.CANNOT_WRITE.because(studies, e);
        }
        StringBuilder index = new StringBuilder(COLUMNS);
        for (StudyEntry entry :
                Stream.concat(library.list().stream(), library.bin().stream()).toList()) {
            monitor.throwIfCancelled();
            Study study = library.load(entry.id()).study();
            Path file = file(studies, entry);
            AtomicFile.write(file, Pgn.write(study));
            Stream<Object> fields = Stream.of(
                    file.getFileName(), entry.id(), entry.key(), entry.created(), entry.changed(), entry.binned());
            index.append(Stream.concat(fields, study.chapters().stream().map(Chapter::id))
                    .map(Object::toString)
                    .collect(Collectors.joining("\t", "", "\n")));
        }
        AtomicFile.write(directory.resolve(INDEX), index.toString());
    }

    /** A name that every file system takes, and that starts with the id. */
    private static Path file(Path studies, StudyEntry entry) {
        String words = entry.title()
                .codePoints()
                .limit(LONGEST_NAME)
                .mapToObj(c -> Character.isLetterOrDigit(c) ? Character.toString(c) : " ")
                .collect(Collectors.joining());
        try {
            return studies.resolve((entry.id() + " " + words).strip().replaceAll(" +", "-") + ".pgn");
        } catch (InvalidPathException notInThisLocale) {
            return studies.resolve(entry.id() + ".pgn");
        }
    }

    @Override
    public void restore(DataFolder folder, Path directory, Monitor monitor) {
        Path studies = directory.resolve(FOLDER);
        Map<Long, Row> index = index(directory.resolve(INDEX));
        for (Path file : files(studies)) {
            monitor.throwIfCancelled();
            restore(StudyLibrary.of(folder), Pgn.read(file.toString(), Records.text(file)), index.remove(id(file)));
        }
        if (!index.isEmpty())
            throw LibraryFault.STUDY_FILE_MISSING.exception(
                    studies, index.keySet().iterator().next());
    }

    private static void restore(StudyLibrary library, Study study, @Nullable Row row) {
        Origin origin = row == null ? Origin.now(0) : row.origin();
        Optional<StudyEntry> known = library.entry(origin.key());
        if (row != null && known.isEmpty()) {
            library.add(origin, withIds(study, row.chapterIds()));
            return;
        }
        if (known.isPresent() && library.load(known.get().id()).study().sameContent(study)) return;
        // Neither version gives way. The copy's key comes from its text, so a second run finds it.
        String key = UUID.nameUUIDFromBytes(Pgn.write(study).getBytes(StandardCharsets.UTF_8))
                .toString();
        if (library.entry(key).isEmpty())
            library.add(new Origin(0, key, origin.created(), origin.changed(), origin.binned()), study);
    }

    private static Study withIds(Study study, List<String> ids) {
        if (ids.size() != study.chapters().size() || new HashSet<>(ids).size() < ids.size()) return study;
        return study.withChapters(IntStream.range(0, ids.size())
                .mapToObj(i -> study.chapters().get(i).withId(ids.get(i)))
                .toList());
    }

    /** A file is known by its number, as copying between systems may change the rest of its name. */
    private static long id(Path file) {
        String number = String.valueOf(file.getFileName()).split("[-.]", 2)[0];
        return number.matches("[0-9]{1,15}") ? Long.parseLong(number) : Long.MAX_VALUE;
    }

    private static List<Path> files(Path studies) {
        if (!Files.isDirectory(studies)) return List.of();
        try (Stream<Path> files = Files.list(studies)) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.pgn"))
                    .sorted(Comparator.comparingLong(LibraryBackup::id).thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(studies, e);
        }
    }

    private static Map<Long, Row> index(Path file) {
        Map<Long, Row> rows = new TreeMap<>();
        if (!Files.exists(file)) return rows;
        List<String> lines = BackupPart.lines(file);
        if (lines.isEmpty()) throw LibraryFault.BAD_INDEX.exception(file, 1);
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).isBlank() || lines.get(i).startsWith("#")) continue;
            List<String> fields = List.of(lines.get(i).strip().split("\t", -1));
            try {
                if (fields.size() < 7) throw LibraryFault.BAD_INDEX.exception(file, i + 1);
                Origin origin = new Origin(
                        Long.parseLong(fields.get(1)),
                        fields.get(2),
                        Instant.parse(fields.get(3)),
                        Instant.parse(fields.get(4)),
                        Boolean.parseBoolean(fields.get(5)));
                rows.put(origin.id(), new Row(origin, fields.subList(6, fields.size())));
            } catch (NumberFormatException | DateTimeParseException e) {
                throw new FaultException(LibraryFault.BAD_INDEX.with(file, i + 1), e);
            }
        }
        return rows;
    }
}
