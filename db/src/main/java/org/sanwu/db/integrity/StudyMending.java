package org.sanwu.db.integrity;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.db.integrity.StoredChapters.ChapterKey;

/** Mends the library chapter by chapter, as the pieces of two versions of a chapter must never mix. */
final class StudyMending {
    static final Set<String> TABLES = Set.of("STUDY", "CHAPTER", "CHAPTER_PIECE");

    private final Sql sql;
    private final Map<String, StoredTable> tables;
    private final Set<Long> fromBackup = new TreeSet<>();
    private final Set<Long> unordered = new TreeSet<>();
    private StoredChapters state;

    /** Whether whole studies may have gone without a trace. */
    private boolean traceless;

    StudyMending(Sql sql, Map<String, StoredTable> tables, Set<String> lacking) throws SQLException {
        this.sql = sql;
        this.tables = tables;
        traceless = lacking.containsAll(TABLES);
        state = StoredChapters.read(sql);
        if (lacking.contains("CHAPTER") && !lacking.contains("CHAPTER_PIECE")) adoptPieces();
    }

    /** A chapter's own row holds nothing but its place, so its pieces are enough. They fill the gaps as they were written. */
    private void adoptPieces() throws SQLException {
        Set<Long> adopting = new HashSet<>();
        for (ChapterKey key : sql.list(
                "SELECT study_id, chapter_id FROM chapter_piece GROUP BY study_id, chapter_id ORDER BY MIN(_ROWID_)",
                row -> new ChapterKey(row.getLong(1), row.getString(2)))) {
            if (state.written().containsKey(key)) continue;
            if (!adopting.add(key.study())) unordered.add(key.study());
            List<Integer> taken =
                    sql.list("SELECT place FROM chapter WHERE study_id = ?", row -> row.getInt(1), key.study());
            int place = 0;
            while (taken.contains(place)) place++;
            sql.update(
                    "INSERT INTO chapter (study_id, id, place, revision, checksum) VALUES (?, ?, ?, 0, ?)",
                    key.study(),
                    key.chapter(),
                    place,
                    state.found().getOrDefault(key, 0));
        }
        state = StoredChapters.read(sql);
    }

    boolean isWhole() {
        return !traceless && state.damagedStudies().isEmpty();
    }

    /** Returns whether the donor had anything that was missing. */
    boolean fillFrom(Sql donor) throws SQLException {
        StoredChapters theirs = StoredChapters.read(donor);
        Map<Long, List<ChapterKey>> offered = theirs.byStudy();
        Map<Long, List<ChapterKey>> traces = state.byStudy();
        Set<Long> wanted = state.damagedStudies();
        if (traceless)
            theirs.expected().keySet().stream()
                    .filter(id -> !state.expected().containsKey(id))
                    .forEach(wanted::add);
        traceless = false;
        Set<Long> helped = new TreeSet<>();
        for (long id : wanted) {
            if (fill(donor, "STUDY", "id = ?", id)) helped.add(id);
            List<ChapterKey> known = traces.getOrDefault(id, List.of());
            boolean tooFew = known.isEmpty() || known.size() < state.expected().getOrDefault(id, 0);
            for (ChapterKey key : offered.getOrDefault(id, List.of())) {
                if (state.isSound(key) || !theirs.isSound(key) || !(tooFew || known.contains(key))) continue;
                delete(key);
                fill(donor, "CHAPTER", "study_id = ? AND id = ?", id, key.chapter());
                fill(donor, "CHAPTER_PIECE", "study_id = ? AND chapter_id = ?", id, key.chapter());
                helped.add(id);
            }
        }
        fromBackup.addAll(helped);
        state = StoredChapters.read(sql);
        return !helped.isEmpty();
    }

    private boolean fill(Sql donor, String table, String condition, Object... values) throws SQLException {
        return RowCopy.fill(donor, sql, Objects.requireNonNull(tables.get(table)), condition, values) > 0;
    }

    private void delete(ChapterKey key) throws SQLException {
        sql.update("DELETE FROM chapter WHERE study_id = ? AND id = ?", key.study(), key.chapter());
        sql.update("DELETE FROM chapter_piece WHERE study_id = ? AND chapter_id = ?", key.study(), key.chapter());
    }

    List<Fault> finish() throws SQLException {
        long revision = Math.max(sql.number("SELECT revision + 1 FROM library"), System.currentTimeMillis());
        Map<Long, List<ChapterKey>> traces = state.byStudy();
        SortedSet<Long> touched = state.damagedStudies();
        touched.addAll(fromBackup);
        touched.addAll(unordered);
        List<Fault> harms = new ArrayList<>();
        if (traceless) harms.add(Harm.ROWS_LOST.with("study"));
        for (long id : touched) {
            List<ChapterKey> known = traces.getOrDefault(id, List.of());
            List<ChapterKey> bad =
                    known.stream().filter(key -> !state.isSound(key)).toList();
            for (ChapterKey key : bad) delete(key);
            int left = known.size() - bad.size();
            int lost = Math.max(bad.size(), state.expected().getOrDefault(id, 0) - left);
            String title = sql.list("SELECT title FROM study WHERE id = ?", row -> row.getString(1), id).stream()
                    .findFirst()
                    .orElse("#" + id);
            if (left == 0) sql.update("DELETE FROM study WHERE id = ?", id);
            else describe(id, title, revision);
            if (left > 0 && !state.expected().containsKey(id)) harms.add(Harm.TITLE_LOST.with(id, title));
            if (fromBackup.contains(id)) harms.add(Harm.STUDY_FROM_BACKUP.with(id, title));
            if (unordered.contains(id)) harms.add(Harm.ORDER_LOST.with(id, title));
            if (lost > 0) harms.add(Harm.CHAPTERS_LOST.with(id, title, lost));
        }
        sql.update(
                "UPDATE library SET revision = ?, last_id = GREATEST(last_id, (SELECT COALESCE(MAX(id), 0) FROM study))",
                revision);
        return harms;
    }

    /** Brings a study's row in line with the chapters that it has now. */
    private void describe(long id, String title, long revision) throws SQLException {
        List<String> chapters =
                sql.list("SELECT id FROM chapter WHERE study_id = ? ORDER BY place", row -> row.getString(1), id);
        for (int place = 0; place < chapters.size(); place++)
            sql.update(
                    "UPDATE chapter SET place = ?, revision = ? WHERE study_id = ? AND id = ?",
                    place,
                    revision,
                    id,
                    chapters.get(place));
        String first = String.join(
                "",
                sql.list(
                        "SELECT pgn FROM chapter_piece WHERE study_id = ? AND chapter_id = ? ORDER BY place",
                        row -> row.getString(1),
                        id,
                        chapters.get(0)));
        if (!state.expected().containsKey(id)) {
            sql.update("""
                    INSERT INTO study (id, study_key, title, chapters, start_position, created_millis, changed_millis, binned, revision)
                    VALUES (?1, RANDOM_UUID(), ?2, 0, '', ?3, ?3, FALSE, 0)""", id, title, revision);
        }
        sql.update(
                "UPDATE study SET chapters = ?, start_position = ?, revision = ? WHERE id = ?",
                chapters.size(),
                Pgn.read(first).chapters().get(0).start().toString(),
                revision,
                id);
    }
}
