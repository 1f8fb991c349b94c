package org.sanwu.app.window.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Window;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.publish.SampleLesson;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.study.OpenStudy;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyEntry;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.puzzle.Puzzle;

class LessonIT {
    /** g7-d7 and g7-f6 win quickest; b6-a7, b6-b4 and d5-e5 only draw. */
    private static final Position ENDGAME = Notation.position("chengsan ..W/WB./.W./.....B/B../.../... w move 0 0");

    @RegisterExtension
    final Desk desk = new Desk();

    private StudyEntry store(Study study) {
        try (DataFolder folder = DataFolder.open(desk.home())) {
            StudyLibrary library = StudyLibrary.of(folder);
            return library.entry(library.add(study).id()).orElseThrow();
        }
    }

    private void choose(String item) {
        desk.click(desk.find(JMenuItem.class, menuItem -> menuItem.getText().startsWith(item)));
    }

    private void press(String key) {
        desk.focus(desk.board());
        desk.press(key);
    }

    @Test
    void aTeacherWritesAndChecksALessonAndAPupilPlaysIt() {
        StudyEntry entry = store(Study.of("Three against three", Chapter.of("", ENDGAME)));
        desk.open(PageId.ANALYSE);
        desk.run(() -> {
            desk.workbench().studies().openStudy(entry.id(), null);
            TeachingTool.reveal(desk.workbench());
        });
        desk.awaitText("Three against three");
        write();
        checkAndMend();

        desk.go(PageId.LESSONS);
        desk.click("play " + entry.key());
        playAsPupil();

        desk.restart().go(PageId.LESSONS);
        desk.awaitText("1 of 1 solved");
        desk.screenshot("lessons-shelf");
        desk.click("play " + entry.key());
        desk.awaitWords("Closing in.");
        desk.click("Finish");
        desk.awaitText("You have solved 1 of 1 questions, 0 of them at the first try");
        desk.click("OK");
    }

    private void write() {
        desk.click("Question");
        desk.fill("prompt", "How does White win?");
        desk.fill("hint", "Aim at the top row.");
        desk.fill("otherwise", "Black gets time to block.");
        desk.awaitText("Answer: slide b6 to c5, d5 to c5, g7 to d7 or g7 to f6.");
        desk.click("claim");
        choose("Draw");

        desk.play("g7-d7");
        desk.click("Diagram");
        desk.fill("caption", "Closing in.");
        press("LEFT");
        desk.play("b6-a7");
        desk.fill("comment", "Too early.");
    }

    private void checkAndMend() {
        desk.click("Check my lesson");
        desk.awaitText("The claim is “Draw”, but the solver proves “White wins in 3 moves (5 plies)”.");
        desk.click(desk.find(
                JButton.class, button -> String.valueOf(button.getText()).startsWith("Start  ·")));
        assertThat(desk.get(desk.board()::diagram).setup()).isEqualTo(ENDGAME.setup());
        desk.screenshot("lessons-check");
        desk.click("Check my lesson");
        desk.click("claim");
        choose("Proved: White wins in 3 moves");
        desk.screenshot("lessons-teach");
        desk.click("Check my lesson");
        desk.awaitText("No disagreements");
    }

    private void playAsPupil() {
        desk.awaitWords("How does White win?");
        press("RIGHT");
        desk.click("Hint");
        desk.awaitWords("Aim at the top row.");
        desk.play("b6-a7");
        desk.awaitWords("Too early.");
        desk.click("Try again");
        desk.play("d5-e5");
        desk.awaitWords("Black gets time to block.");
        desk.screenshot("lessons-pupil");
        desk.click("Try again");
        desk.play("g7-f6");
        desk.awaitText("Right!");
        press("RIGHT");
        desk.awaitWords("Closing in.");
        desk.awaitIdle();
    }

    @Test
    void neitherTheOpeningWordsNorTheVerdictPassToTheNextStudy() {
        desk.open(PageId.ANALYSE);
        desk.run(() -> {
            desk.workbench().studies().openPosition(ENDGAME);
            TeachingTool.reveal(desk.workbench());
        });
        JTextArea description = desk.find(JTextArea.class, "description");
        desk.run(() -> {
            description.setText("Opening words");
            desk.workbench().studies().openPosition(ENDGAME);
        });
        assertThat(desk.<String>get(description::getText)).isEmpty();
        desk.menu("Back to the previous study");
        assertThat(OpenStudy.<String>ask(desk, session -> new Lesson(session.study()).description()))
                .isEqualTo("Opening words");
        desk.click(Text.of("lessons.noNotation"));
        assertThat(OpenStudy.<Boolean>ask(desk, session -> new Lesson(session.study()).usesNotation()))
                .isFalse();

        desk.click("Check my lesson");
        JLabel verdict =
                desk.find(JLabel.class, label -> String.valueOf(label.getText()).startsWith("No disagreements"));
        assertThat(desk.get(() -> {
                    desk.workbench().studies().openPosition(ENDGAME);
                    return verdict.isShowing();
                }))
                .isFalse();
    }

    @Test
    void aClickerPresentsWithAnswersHiddenUntilAskedFor() {
        StudyEntry entry = store(SampleLesson.study());
        desk.setting("theme", Look.DARK).open(PageId.LESSONS);
        desk.click("present " + entry.key());
        desk.awaitWords("makes threats useful");
        desk.focus(desk.board());
        for (int click = 0; click < 9; click++) desk.press("PAGE_DOWN");
        desk.awaitWords("How does White take a stone?");
        assertThat(String.join(" ", desk.texts())).doesNotContain("d3x");
        desk.press("PAGE_DOWN");
        desk.awaitWords("Answer: place a stone on d3 and turn d5, f2 or g4 grey.");
        desk.screenshot("lessons-presenter");
        desk.press("PAGE_DOWN");
        desk.awaitWords("The line is complete.");
        Window presenter = SwingUtilities.getWindowAncestor(desk.board());
        assertThat(presenter.getSize())
                .isEqualTo(presenter.getGraphicsConfiguration().getBounds().getSize());
        desk.press("ESCAPE");
        desk.await("the presenter to close", () -> !presenter.isDisplayable());
    }

    @Test
    void aTurnedBoardIsKeptAndAnExportedDiagramHasItsCaption() {
        Figure figure = new Figure("Three **against** three", Set.of(Figure.Extra.PATTERNS));
        StudyEntry entry = store(Study.of("Turned", Chapter.of("", ENDGAME).annotate(MovePath.ROOT, figure::putInto)));
        desk.open(PageId.ANALYSE);
        desk.run(() -> desk.workbench().studies().openStudy(entry.id(), null));

        BoardView board = desk.board();
        desk.await("the chapter", () -> board.diagram().setup().equals(ENDGAME.setup()));
        desk.menu("Turn the view");
        desk.click("Keep");
        press("ctrl Z");
        desk.await("the upright board", () -> board.diagram().view().index() == 0);
        press("ctrl shift Z");
        desk.await("the kept view", () -> board.diagram().view().index() == 1);

        desk.menu("Export diagram…");
        desk.find(JTextField.class, field -> field.getText().equals("Three against three"));
        desk.find(JCheckBox.class, box -> box.getText().equals("Formed patterns") && box.isSelected());
        desk.screenshot("lessons-export-diagram");
        desk.click(Text.of("shell.cancel"));
    }

    @Test
    void puzzlesArePulledInAndThePreviewFollowsTheEdits() {
        StudyEntry entry = store(Study.of("Preview", Chapter.of("", ENDGAME)));
        desk.open(PageId.ANALYSE);
        desk.run(() -> desk.workbench().studies().openStudy(entry.id(), null));
        desk.awaitText("Preview");
        desk.menu("Add puzzles…");
        JList<?> puzzles = desk.find(
                JList.class,
                list -> list.getModel().getSize() > 0 && list.getModel().getElementAt(0) instanceof Puzzle);
        desk.run(() -> puzzles.setSelectedIndex(0));
        Puzzle puzzle = (Puzzle) desk.get(puzzles::getSelectedValue);
        desk.click(Text.of("trainer.add"));
        BoardView board = desk.board();
        desk.await(
                "the puzzle",
                () -> board.diagram().setup().equals(puzzle.position().setup()));
        desk.menu("Preview and publish…");
        desk.awaitText("1 page");
        JTextArea comment = desk.find(JTextArea.class, "comment");
        desk.run(() -> comment.setText("A line of its own.\n\n".repeat(30)));
        desk.awaitText("2 pages");
        desk.awaitIdle();
        desk.screenshot("lessons-preview");
        JTextField chapters = desk.find(JTextField.class, "publishedChapters");
        desk.run(() -> chapters.setText("1-9"));
        desk.awaitText("There is no chapter 9");
        desk.run(() -> chapters.setText("1"));
        desk.awaitText("1 page");
    }
}
