package org.sanwu.db.backup;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jooq.Table;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.records.Records;

/** Reads the files of a backup of format 1 as the rows of today's tables. */
final class FormatOne {
    static final String STUDY_INDEX = "studies.tsv";

    private static final List<String> QUERY_LABELS = List.of("name", "rules", "scope", "query");

    private FormatOne() {}

    static List<Entry> rows(Path directory, Table<?> table) {
        Path progress = directory.resolve("lesson-progress.tsv");
        return switch (table.getName()) {
            case "STUDY" -> cells(directory.resolve(STUDY_INDEX), 7, FormatOne::study);
            case "CHAPTER" -> cells(directory.resolve(STUDY_INDEX), 7, FormatOne::chapters);
            case "LESSON_BOOKMARK" -> cells(progress, 4, FormatOne::bookmark);
            case "LESSON_ANSWER" -> cells(progress, 4, FormatOne::answer);
            case "NAMED_QUERY" -> queries(directory.resolve("queries.txt"));
            default -> JsonRows.read(directory.resolve("training-" + JsonRows.fileName(table)));
        };
    }

    /** The names of the files that the index lists. */
    static List<String> studyFiles(Path directory) {
        return lines(directory.resolve(STUDY_INDEX)).stream()
                .map(line -> line.split("\t", 2)[0])
                .filter(name -> name.endsWith(".pgn"))
                .toList();
    }

    private static List<Map<String, ?>> study(String[] cells) {
        return List.of(Map.of(
                "ID",
                cells[1],
                "STUDY_KEY",
                cells[2],
                "CREATED_MILLIS",
                Instant.parse(cells[3]).toEpochMilli(),
                "CHANGED_MILLIS",
                Instant.parse(cells[4]).toEpochMilli(),
                "BINNED",
                cells[5]));
    }

    private static List<Map<String, ?>> chapters(String[] cells) {
        return Arrays.stream(cells)
                .skip(6)
                .<Map<String, ?>>map(id -> Map.of("STUDY_ID", cells[1], "ID", id))
                .toList();
    }

    private static List<Map<String, ?>> bookmark(String[] cells) {
        if (!cells[2].equals("at")) return List.of();
        String[] place = cells[3].split(" ", 2);
        return List.of(Map.of(
                "PUPIL_ID",
                cells[0],
                "LESSON",
                cells[1],
                "CHAPTER",
                place[0],
                "MOVES",
                place.length > 1 ? place[1] : ""));
    }

    private static List<Map<String, ?>> answer(String[] cells) {
        if (cells[2].equals("at")) return List.of();
        if (!cells[2].matches("unaided|helped")) throw new IllegalArgumentException(cells[2]);
        return List.of(Map.of(
                "PUPIL_ID", cells[0], "LESSON", cells[1], "QUESTION", cells[3], "UNAIDED", cells[2].equals("unaided")));
    }

    private static List<Entry> cells(Path file, int fewest, Function<String[], List<Map<String, ?>>> rows) {
        List<String> lines = lines(file);
        if (lines.isEmpty() && Files.exists(file)) throw BackupFault.BAD_LINE.exception(file, 1);
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).isBlank() || lines.get(i).startsWith("#")) continue;
            Fault blame = BackupFault.BAD_LINE.with(file, i + 1);
            String[] cells = lines.get(i).strip().split("\t", -1);
            if (cells.length < fewest) throw new FaultException(List.of(blame));
            try {
                rows.apply(cells).forEach(values -> entries.add(new Entry(values, blame)));
            } catch (IllegalArgumentException | DateTimeException | ArithmeticException e) {
                throw new FaultException(blame, e);
            }
        }
        return entries;
    }

    private static List<Entry> queries(Path file) {
        List<String> lines = lines(file);
        List<Entry> entries = new ArrayList<>();
        List<String> values = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (Typing.fold(lines.get(i)).isEmpty()) continue;
            String[] parts = lines.get(i).split("[:：]", 2);
            if (parts.length < 2 || !Typing.fold(parts[0]).equals(QUERY_LABELS.get(values.size())))
                throw BackupFault.BAD_LINE.exception(file, i + 1);
            values.add(parts[1].strip());
            if (values.size() < QUERY_LABELS.size()) continue;
            String scope = Typing.fold(values.get(2)).toUpperCase(Locale.ROOT);
            entries.add(new Entry(
                    Map.of("NAME", values.get(0), "RULES", values.get(1), "SCOPE", scope, "QUERY_TEXT", values.get(3)),
                    BackupFault.BAD_LINE.with(file, i + 1)));
            values.clear();
        }
        if (!values.isEmpty()) throw BackupFault.BAD_LINE.exception(file, lines.size());
        return entries;
    }

    private static List<String> lines(Path file) {
        return Files.exists(file) ? Records.text(file).lines().toList() : List.of();
    }
}
