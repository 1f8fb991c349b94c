package org.sanwu.app.window.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.puzzles.lesson.marks.Lesson;

class PresenterIT {
    private static final String SENTENCES = "Three stones are enough to win if they stand well. ".repeat(16);
    private static final Lesson LESSON = Lesson.of(Pgn.read("""
        [Rules "chengsan"]
        [Position "chengsan ..W/WB./.W./.....B/B../.../... w move 0 0"]

        {%s} *

        [Rules "chengsan"]
        [Position "chengsan ..W/WB./.W./.....B/B../.../... w move 0 0"]

        {[%%question] [%%goal win within 3 moves]} 1. g7-d7 c3-b2 2. d5-c5 b2-a1 3. d7-a7xa1 *
        """.formatted(SENTENCES)));

    @RegisterExtension
    final Desk desk = new Desk();

    private Setup shown() {
        return desk.get(desk.board()::diagram).setup();
    }

    @Test
    void aTeacherTriesAWhatIfAndTheClassPlaysATaskToItsEnd() {
        desk.open(PageId.LESSONS);
        desk.run(() -> Presenter.open(
                desk.workbench(), LESSON, LESSON.study().chapters().get(0)));
        JScrollPane text =
                (JScrollPane) SwingUtilities.getAncestorOfClass(JScrollPane.class, desk.awaitWords("stand well"));
        desk.focus(desk.board());
        desk.screenshot("lessons-fitted");
        assertThat(desk.get(text.getVerticalScrollBar()::isVisible)).isFalse();

        BoardView board = desk.board();
        Setup start = shown();
        desk.play("b6-a7");
        desk.awaitText("What if?");
        desk.press("V");
        desk.awaitText("Draw");
        desk.await("the moves' values", () -> !board.diagram().hints().labels().equals(Map.of()));
        desk.screenshot("lessons-what-if");
        desk.press("ESCAPE");
        desk.awaitWords("stand well");
        assertThat(shown()).isEqualTo(start);

        desk.press("PAGE_DOWN");
        desk.awaitWords("win in 3 moves");
        assertThat(desk.get(desk.board()::diagram).hints().labels()).isEmpty();
        desk.play("g7-d7");
        desk.awaitWords("Black replies: slide c3 to b2.");
        desk.press("PAGE_DOWN");
        desk.awaitWords("Answer: slide d5 to c5");
        desk.press("PAGE_DOWN");
        desk.awaitWords("win in 1 move");
        Setup last =
                LESSON.study().chapters().get(1).top().end().parent().position().setup();
        desk.await("the defence", () -> board.diagram().setup().equals(last));
        desk.play("d7-a7");
        desk.find(JTextArea.class, advice -> advice.getText().contains("choose a stone to take"));
        desk.screenshot("lessons-task");
        desk.clickPoints("a1");
        desk.awaitWords("White has won.");
    }
}
