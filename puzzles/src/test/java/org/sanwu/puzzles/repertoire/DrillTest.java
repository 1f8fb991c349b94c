package org.sanwu.puzzles.repertoire;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.backup.Backup;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StoredStudy;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.training.DrillRow;
import org.sanwu.puzzles.training.Pupils;

class DrillTest {
    private static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");
    private static final Chapter TREE = Pgn.read("""
            [ChapterName "Mine"] [Rules "morris"]
            1. d2 (1. a1? d1 2. g1) (1. f4 d6 2. d2 b4 3. g1) d6 (1... f4 2. b4) 2. f4 b4 3. a1 *""").chapters().get(0);
    private static final Repertoire WHITE = Repertoire.of(TREE.top(), Side.WHITE);

    private static Move move(String text) {
        return Notation.move(TREE.start().board(), text);
    }

    private static String asked(Drill drill) {
        return drill.card().orElseThrow().place().toString();
    }

    @Test
    void aRepertoireLeavesOutMistakesAndJoinsTranspositions() {
        assertThat(WHITE.cards())
                .map(card -> card.place() + " " + card.moves())
                .containsExactly(" [d2, f4]", "d2 d6 [f4]", "d2 d6 f4 b4 [a1, g1]", "d2 f4 [b4]", "f4 d6 [d2]");
        assertThat(Repertoire.of(TREE.top(), Side.BLACK).cards())
                .map(card -> card.place().toString())
                .contains("d2", "a1");
    }

    @Test
    void aDrillFollowsTheLineThatThePupilChooses() {
        Drill drill = Drill.of(new Memory(List.of()).standing(WHITE, NOON));
        assertThat(drill.answer(move("a1"))).isEmpty();
        assertThat(drill.answer(move("f4"))).isPresent();
        assertThat(asked(drill)).isEqualTo("f4 d6");
        drill.answer(move("d2"));
        assertThat(asked(drill)).isEqualTo("d2 d6");
        assertThat(drill.answer(move("b4")).orElseThrow().move())
                .as("a mirror image")
                .isEqualTo(move("f4"));
        assertThat(asked(drill)).isEqualTo("d2 d6 f4 b4");
        assertThat(List.of(drill.recalled(), drill.done(), drill.size())).containsExactly(2, 3, 5);
    }

    @Test
    void aCardComesBackOnThePuzzlesScheduleUntilItIsLearnt() {
        Card card = WHITE.cards().get(1);
        List<DrillRow> rows = new ArrayList<>();
        List<Duration> gaps = new ArrayList<>();
        Optional<Instant> next = Optional.of(NOON);
        for (boolean recalled : List.of(true, true, false, true, true, true, true, true)) {
            Instant now = next.orElseThrow();
            assertThat(new Memory(rows).standing(WHITE, now).due()).hasSize(rows.isEmpty() ? 0 : 1);
            rows.add(new DrillRow(now, card.id(), recalled, "", ""));
            next = new Memory(rows).standing(WHITE, now).next();
            next.ifPresent(time -> gaps.add(Duration.between(now, time)));
        }
        assertThat(gaps).map(Duration::toHours).containsExactly(0L, 24L, 0L, 24L, 72L, 168L, 504L);
        assertThat(new Memory(rows).standing(WHITE, NOON).learnt()).isEqualTo(1);
    }

    @Test
    void theRecordIsBackedUpAndRemindsOnlyOfCardsThatAreStillThere(@TempDir Path temp) {
        Instant later = NOON.plusSeconds(601);
        try (DataFolder folder = DataFolder.open(temp.resolve("home"));
                DataFolder other = DataFolder.open(temp.resolve("other"))) {
            StudyLibrary library = StudyLibrary.of(folder);
            StoredStudy stored = library.add(Study.of("Openings", TREE));
            DrillBook book = DrillBook.current(folder);
            for (Card card : WHITE.cards().subList(1, 4))
                book.note(card, true, NOON, Optional.of(stored.id()), TREE.id());
            assertThat(DrillBook.reminder(folder, NOON)).isEmpty();
            assertThat(DrillBook.reminder(folder, later).orElseThrow().due()).isEqualTo(3);

            Backup.write(folder, temp.resolve("backup"), false, Monitor.NONE);
            Backup.restore(other, temp.resolve("backup"), Monitor.NONE);
            assertThat(DrillBook.currentMemory(other).standing(WHITE, later).due())
                    .hasSize(3);

            library.save(stored, stored.study().with(TREE.delete(MovePath.of(List.of(move("d2"), move("f4"))))));
            assertThat(DrillBook.reminder(folder, later).orElseThrow().due()).isEqualTo(2);
            Pupils pupils = new Pupils(folder.database());
            pupils.choose(pupils.add("Another"));
            assertThat(DrillBook.reminder(folder, later)).isEmpty();
        }
    }
}
