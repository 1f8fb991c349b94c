package org.sanwu.db.integrity;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the rows of the library fit together. It is also all that can be checked in a database of format 1.
 *
 * @param expected the number of chapters that each study should have
 * @param written the checksum in the row of each chapter
 * @param found the checksum of the pieces of each chapter
 */
public record StoredChapters(
        Map<Long, Integer> expected, Map<ChapterKey, Integer> written, Map<ChapterKey, Integer> found) {
    record ChapterKey(long study, String chapter) {}

    public static StoredChapters read(Sql sql) throws SQLException {
        Map<Long, Integer> expected = new HashMap<>();
        sql.list("SELECT id, chapters FROM study", row -> Map.entry(row.getLong(1), row.getInt(2)))
                .forEach(study -> expected.put(study.getKey(), study.getValue()));
        Map<ChapterKey, Integer> written = new HashMap<>();
        sql.list("SELECT study_id, id, checksum FROM chapter", row -> Map.entry(key(row), row.getInt(3)))
                .forEach(chapter -> written.put(chapter.getKey(), chapter.getValue()));
        Map<ChapterKey, Integer> found = new HashMap<>();
        try (PreparedStatement pieces = sql.prepare(
                        "SELECT study_id, chapter_id, pgn FROM chapter_piece ORDER BY study_id, chapter_id, place");
                ResultSet row = pieces.executeQuery()) {
            while (row.next()) found.put(key(row), extend(found.getOrDefault(key(row), 0), row.getString(3)));
        }
        return new StoredChapters(expected, written, found);
    }

    private static ChapterKey key(ResultSet row) throws SQLException {
        return new ChapterKey(row.getLong(1), row.getString(2));
    }

    /** {@link String#hashCode} of a longer text. */
    private static int extend(int checksum, String piece) {
        int sum = checksum;
        for (int i = 0; i < piece.length(); i++) sum = 31 * sum + piece.charAt(i);
        return sum;
    }

    boolean isSound(ChapterKey key) {
        return written.containsKey(key) && Objects.equals(written.get(key), found.get(key));
    }

    /** Every chapter of which there is a trace, by study. */
    Map<Long, List<ChapterKey>> byStudy() {
        return Stream.concat(written.keySet().stream(), found.keySet().stream())
                .distinct()
                .collect(Collectors.groupingBy(ChapterKey::study));
    }

    public SortedSet<Long> damagedStudies() {
        Map<Long, List<ChapterKey>> chapters = byStudy();
        SortedSet<Long> damaged = new TreeSet<>(expected.keySet());
        damaged.addAll(chapters.keySet());
        damaged.removeIf(id -> {
            List<ChapterKey> own = chapters.getOrDefault(id, List.of());
            return own.size() == expected.getOrDefault(id, -1) && own.stream().allMatch(this::isSound);
        });
        return damaged;
    }
}
