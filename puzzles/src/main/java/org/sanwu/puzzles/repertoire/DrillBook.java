package org.sanwu.puzzles.repertoire;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.training.DrillRow;
import org.sanwu.db.training.DrillStore;
import org.sanwu.puzzles.training.Pupil;
import org.sanwu.puzzles.training.Pupils;

/** A pupil's record in all repertoires. Every method goes to the database. */
public record DrillBook(DataFolder folder, Pupil pupil) {
    /** A chapter in which one side has cards that are due. */
    public record Reminder(StudyEntry study, Chapter chapter, Side side, int due) {}

    private record Source(String studyKey, String chapterId, Side side) {}

    /** That of the pupil who was chosen last. */
    public static DrillBook current(DataFolder folder) {
        return new DrillBook(folder, new Pupils(folder.database()).current());
    }

    /** That of the current pupil. Unlike {@link #current}, it writes nothing into a folder that has no pupil yet. */
    public static Memory currentMemory(DataFolder folder) {
        return new Memory(currentRows(folder));
    }

    private static List<DrillRow> currentRows(DataFolder folder) {
        DrillStore store = new DrillStore(folder.database());
        return store.isEmpty()
                ? List.of()
                : store.attempts(current(folder).pupil.id());
    }

    /** Notes the first try at a card, which was asked in a chapter of this study. */
    public void note(Card card, boolean recalled, Instant at, Optional<Long> studyId, String chapterId) {
        String key = studyId.flatMap(StudyLibrary.of(folder)::entry)
                .map(StudyEntry::key)
                .orElse("");
        new DrillStore(folder.database()).add(pupil.id(), new DrillRow(at, card.id(), recalled, key, chapterId));
    }

    /** The current pupil's chapter with the most cards due. Cards that were edited away or binned do not count. */
    public static Optional<Reminder> reminder(DataFolder folder, Instant now) {
        List<DrillRow> rows = currentRows(folder);
        Memory memory = new Memory(rows);
        return rows.stream()
                .filter(row -> memory.isDue(row.card(), now))
                .map(row -> new Source(row.studyKey(), row.chapterId(), Card.sideOf(row.card())))
                .distinct()
                .flatMap(source -> remind(StudyLibrary.of(folder), source, memory, now).stream())
                .filter(reminder -> reminder.due > 0)
                .max(Comparator.comparingInt(Reminder::due));
    }

    private static Optional<Reminder> remind(StudyLibrary library, Source source, Memory memory, Instant now) {
        return library.entry(source.studyKey)
                .filter(study -> !study.binned())
                .flatMap(study -> library.chapter(study.id(), source.chapterId)
                        .map(chapter -> new Reminder(
                                study,
                                chapter,
                                source.side,
                                memory.standing(Repertoire.of(chapter.top(), source.side), now)
                                        .due()
                                        .size())));
    }
}
