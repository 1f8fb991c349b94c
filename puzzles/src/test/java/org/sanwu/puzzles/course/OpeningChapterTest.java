package org.sanwu.puzzles.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.analysis.tablebase.Outcome.DRAW;
import static org.sanwu.analysis.tablebase.Outcome.LOSS;
import static org.sanwu.analysis.tablebase.Outcome.WIN;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.engine.book.Book;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.puzzles.lesson.marks.Lesson;

/** Holds the words of the chapter on the opening against the book. The lesson check does that for its marks. */
class OpeningChapterTest {
    private static final List<Chapter> CHAPTERS = new Lesson(CourseTexts.english(Course.CHENGSAN))
            .sections().stream()
                    .filter(section -> section.title().equals("The first stones"))
                    .findFirst()
                    .orElseThrow()
                    .chapters();

    private static List<String> moves(Position position, Outcome worth) {
        Book book = Book.shipped(position.rules()).orElseThrow();
        return position.legalMoves().stream()
                .filter(move -> book.outcome(position, move).orElseThrow() == worth)
                .map(Move::toString)
                .toList();
    }

    @Test
    void theRingedFirstMovesWinAndTheOtherTwentyLose() {
        Chapter first = CHAPTERS.get(0);
        assertThat(moves(first.start(), WIN))
                .hasSize(4)
                .containsExactlyInAnyOrderElementsOf(CourseTexts.found(
                        "[a-g][1-7]", first.root().annotations().marks().toString()));
        assertThat(moves(first.start(), LOSS)).hasSize(20);
        assertThat(moves(first.top().child(0).position(), LOSS)).hasSize(23);
    }

    @Test
    void oneReplyPunishesAnOuterCornerAndEveryCornerTheMiddleOfASide() {
        assertThat(moves(CHAPTERS.get(1).start(), WIN)).containsExactly("f6");
        assertThat(moves(CHAPTERS.get(1).start(), LOSS)).hasSize(22);
        assertThat(moves(CHAPTERS.get(2).start(), WIN))
                .containsExactlyInAnyOrder("a1 a7 b2 b6 c3 c5 e3 e5 f2 f6 g1 g7".split(" ", -1));
        assertThat(moves(CHAPTERS.get(2).start(), DRAW)).isEmpty();
    }

    @Test
    void theFullBoardRuleDecidesTheGame() {
        assertThat(moves(CHAPTERS.get(3).start(), LOSS)).hasSize(24);
        assertThat(Book.SHIPPED.outcome(
                        Notation.rules("chengsan,full-board=draw").start()))
                .contains(DRAW);
    }
}
