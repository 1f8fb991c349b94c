package org.sanwu.puzzles.lesson.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.puzzles.course.Course;
import org.sanwu.puzzles.lesson.Samples;

class NewStartTest {
    private static final String START = "wufu ...W./....B/.WB../WBWB./..... w place 9 8";
    private static final Chapter ASKED = Samples.chapter(
                    START,
                    "{Text [%question Where?]} 1. c4xc3 {Right} (1. a4 {Wrong} a5) (1. c4xe4 {[%answer]}) a1 {Then} 2. e1")
            .withTitle("Title");

    private static NewStart from(String board) {
        return NewStart.of(ASKED, Notation.position("wufu " + board + " w place 9 8"));
    }

    private static String moves(NewStart start) {
        return Pgn.writeMoves(start.chapter().root()).replaceAll("\\s+", " ");
    }

    @Test
    void theSameStartChangesNothingInAnyCourse() {
        for (Course course : Course.values()) {
            for (Chapter chapter : course.load(Locale.ENGLISH).chapters())
                assertThat(NewStart.of(chapter, chapter.start()))
                        .isEqualTo(new NewStart(chapter, List.of(), List.of(), List.of()));
        }
    }

    @Test
    void onlyTheBranchesThatAreNoLongerLegalGo() {
        NewStart start = from("...W./....B/.WB../W.WB./B....");
        assertThat(start.lost()).extracting(Place::numberedMove).containsExactly("1... a1");
        assertThat(start.lostMoves()).hasSize(2);
        assertThat(moves(start))
                .contains("Text", "Where?", "c4xc3 {Right}", "a4 {Wrong}", "a5")
                .doesNotContain("Then");
        assertThat(start.chapter()).extracting(Chapter::id, Chapter::title).containsExactly(ASKED.id(), "Title");
    }

    @Test
    void aTakeFollowsTheMovedStone() {
        NewStart start = from("...W./....B/.W.B./WBWB./.....");
        assertThat(start.lost()).isEmpty();
        assertThat(moves(start)).contains("c4xd3 {Right}");
        assertThat(start.followed())
                .extracting(move -> move.old().move() + " " + move.now())
                .containsExactly("c4xc3 c4xd3");
    }

    @Test
    void aWrongMoveNeverBecomesTheAnswerUnannounced() {
        NewStart another = from("...W./....B/.W.../WBWB./.....");
        assertThat(Samples.names(another.chapter().root().mainLine())).containsExactly("c4xe4");
        assertThat(another.unanswered()).isEmpty();
        assertThat(from("....W/....B/.WB../WBWB./.....").unanswered()).hasSize(1);
    }

    @Test
    void anotherBoardKeepsTheText() {
        NewStart start = NewStart.of(ASKED, Game.CHENGSAN.rules().start());
        assertThat(start.lostMoves()).hasSize(ASKED.root().size() - 1);
        assertThat(start.chapter().root().annotations()).isEqualTo(ASKED.root().annotations());
    }
}
