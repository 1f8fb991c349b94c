package org.sanwu.db.backup;

import static org.sanwu.db.schema.Tables.CHAPTER;
import static org.sanwu.db.schema.Tables.CHAPTER_PIECE;
import static org.sanwu.db.schema.Tables.LIBRARY;
import static org.sanwu.db.schema.Tables.STUDY;
import static org.sanwu.db.schema.Tables.STUDY_LABEL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.Record;
import org.jooq.Table;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.FileFault;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.library.Origin;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyLibrary;

/** The library in a backup: a PGN file for each study, and the rows of what PGN does not hold. */
final class Studies {
    static final String FOLDER = "studies";
    static final Set<Table<?>> TABLES = Set.of(LIBRARY, STUDY, STUDY_LABEL, CHAPTER, CHAPTER_PIECE);

    private static final int LONGEST_NAME = 40;

    private Studies() {}

    static void write(DSLContext sql, StudyLibrary library, BackupFolder backup, Monitor monitor) {
        var rows = sql.select(STUDY.ID, STUDY.STUDY_KEY, STUDY.CREATED_MILLIS, STUDY.CHANGED_MILLIS, STUDY.BINNED)
                .from(STUDY)
                .orderBy(STUDY.ID)
                .fetch();
        backup.add(JsonRows.fileName(STUDY), JsonRows.text(rows));
        backup.add(
                JsonRows.fileName(CHAPTER),
                JsonRows.text(sql.select(CHAPTER.STUDY_ID, CHAPTER.ID)
                        .from(CHAPTER)
                        .orderBy(CHAPTER.STUDY_ID, CHAPTER.PLACE)
                        .fetch()));
        for (int i = 0; i < rows.size(); i++) {
            monitor.throwIfCancelled();
            StoredStudy stored = library.load(rows.get(i).value1());
            backup.add(FOLDER + "/" + fileName(stored), Pgn.write(stored.study()));
            monitor.progress((i + 1.0) / rows.size());
        }
    }

    /** A name that every file system takes, and that starts with the id. */
    private static String fileName(StoredStudy stored) {
        String words = stored.study()
                .title()
                .codePoints()
                .limit(LONGEST_NAME)
                .mapToObj(c -> Character.isLetterOrDigit(c) ? Character.toString(c) : " ")
                .collect(Collectors.joining());
        try {
            return Path.of((stored.id() + " " + words).strip().replaceAll(" +", "-") + ".pgn")
                    .toString();
        } catch (InvalidPathException notInThisLocale) {
            return stored.id() + ".pgn";
        }
    }

    /** How many studies of a backup the library lacks, or has only as they were before. */
    static int lacking(DSLContext sql, Manifest manifest) {
        Map<String, Long> changed = sql.select(STUDY.STUDY_KEY, STUDY.CHANGED_MILLIS)
                .from(STUDY)
                .fetchMap(STUDY.STUDY_KEY, STUDY.CHANGED_MILLIS);
        return (int) origins(sql, manifest).values().stream()
                .filter(origin -> changed.getOrDefault(origin.key(), Long.MIN_VALUE)
                        < origin.changed().toEpochMilli())
                .count();
    }

    private static SortedMap<Long, Origin> origins(DSLContext sql, Manifest manifest) {
        SortedMap<Long, Origin> origins = new TreeMap<>();
        for (Entry entry : manifest.rows(STUDY)) {
            Record row = entry.into(sql, STUDY);
            Origin origin = new Origin(
                    entry.require(row, STUDY.ID),
                    entry.require(row, STUDY.STUDY_KEY),
                    Instant.ofEpochMilli(entry.require(row, STUDY.CREATED_MILLIS)),
                    Instant.ofEpochMilli(entry.require(row, STUDY.CHANGED_MILLIS)),
                    entry.require(row, STUDY.BINNED));
            origins.put(origin.id(), origin);
        }
        return origins;
    }

    static void restore(DSLContext sql, StudyLibrary library, Manifest manifest, Monitor monitor) {
        SortedMap<Long, Origin> origins = origins(sql, manifest);
        Map<Long, List<String>> chapterIds = new HashMap<>();
        for (Entry entry : manifest.rows(CHAPTER)) {
            Record row = entry.into(sql, CHAPTER);
            chapterIds
                    .computeIfAbsent(entry.require(row, CHAPTER.STUDY_ID), id -> new ArrayList<>())
                    .add(entry.require(row, CHAPTER.ID));
        }
        List<Path> files = files(manifest);
        for (int i = 0; i < files.size(); i++) {
            monitor.throwIfCancelled();
            Path file = files.get(i);
            Study study = Pgn.read(file.toString(), Records.text(file));
            Origin origin = origins.remove(id(file));
            library.restore(
                    origin, origin == null ? study : withIds(study, chapterIds.getOrDefault(origin.id(), List.of())));
            monitor.progress((i + 1.0) / files.size());
        }
        if (!origins.isEmpty())
            throw BackupFault.STUDY_FILE_MISSING.exception(manifest.directory().resolve(FOLDER), origins.firstKey());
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

    /** With any that the user has put there, which come after ours of the same number. */
    static List<Path> files(Manifest manifest) {
        Path studies = manifest.directory().resolve(FOLDER);
        if (!Files.isDirectory(studies)) return List.of();
        try (Stream<Path> files = Files.list(studies)) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.pgn"))
                    .sorted(Comparator.comparingLong(Studies::id)
                            .thenComparing(file -> !manifest.checksums().containsKey(FOLDER + "/" + file.getFileName()))
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (IOException e) {
            throw FileFault.CANNOT_READ.because(studies, e);
        }
    }
}
