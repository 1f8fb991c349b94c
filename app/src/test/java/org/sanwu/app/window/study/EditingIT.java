package org.sanwu.app.window.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JTabbedPane;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.window.board.RulesChooser;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.puzzles.course.Course;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Puzzle;

class EditingIT {
    /** The start of a question in the first chapter of the course, whose answer is c4xc3. */
    private static final Position PATTERN_AT_ONCE = Notation.position("wufu ...W./....B/.WB../WBWB./..... w place 9 8");

    @RegisterExtension
    final Desk desk = new Desk();

    private Study study() {
        return OpenStudy.ask(desk, StudySession::study);
    }

    private Chapter chapter() {
        return OpenStudy.ask(desk, StudySession::chapter);
    }

    private static List<String> headings(Study study) {
        return new Lesson(study).sections().stream().map(Lesson.Section::title).toList();
    }

    private Point2D row(OutlineList outline, Predicate<OutlineRow> wanted) {
        return desk.get(() -> {
            int index = IntStream.range(0, outline.getModel().getSize())
                    .filter(i -> wanted.test(outline.getModel().getElementAt(i)))
                    .findFirst()
                    .orElseThrow();
            desk.workbench().window().validate();
            outline.ensureIndexIsVisible(index);
            return new Point2D.Double(90, outline.getCellBounds(index, index).getCenterY());
        });
    }

    private void clickRow(Predicate<OutlineRow> wanted, int modifiers) {
        OutlineList outline = desk.find(OutlineList.class);
        Point2D at = row(outline, wanted);
        desk.stroke(outline, at, at, MouseEvent.BUTTON1, modifiers, 1);
    }

    private static Predicate<OutlineRow> heading(int number) {
        return row -> row.isHeading() && row.section().number() == number;
    }

    private void showTeachTab() {
        JTabbedPane tabs = desk.find(JTabbedPane.class, "tools");
        desk.run(() -> tabs.setSelectedIndex(tabs.indexOfTab("Teach")));
    }

    @Test
    void aTeacherAdaptsACopyOfACourseAndPublishesThreeChapters(@TempDir Path folder) throws IOException {
        Study course = Course.WUFU.load(Locale.ENGLISH);
        List<String> all = headings(course);
        desk.open(PageId.LESSONS);
        desk.click("more course:wufu");
        desk.click("Edit a copy");
        desk.find(OutlineList.class, list -> list.getModel().getSize() > all.size());

        clickRow(heading(5), 0);
        clickRow(heading(all.size()), InputEvent.SHIFT_DOWN_MASK);
        desk.focus(desk.find(OutlineList.class));
        desk.press("DELETE");
        desk.awaitText("A heading goes with all its positions.");
        desk.screenshot("editing-delete");
        desk.click("Delete");
        desk.await(
                "four chapters",
                () -> desk.workbench().status().component().getText().startsWith("Deleted"));
        assertThat(new Lesson(study()).sections())
                .extracting(section -> section.chapters().size())
                .isEqualTo(new Lesson(course)
                        .sections().stream()
                                .limit(4)
                                .map(section -> section.chapters().size())
                                .toList());

        clickRow(
                row -> row.kind() == OutlineRow.Kind.POSITION
                        && row.chapter().start().equals(PATTERN_AT_ONCE),
                0);
        Chapter asked = chapter();
        Point taken = asked.top().child(0).move().takes().get(0);
        desk.click("Set up");
        desk.drag(taken.toString(), "c4");
        desk.awaitText("A question loses its answer.");
        desk.screenshot("editing-start");
        desk.drag("c4", "e1");
        desk.awaitText("→ c4xe1");
        desk.click("Change the start");
        Chapter moved = chapter();
        assertThat(moved.id()).isEqualTo(asked.id());
        assertThat(moved.start().at(taken)).isEqualTo(Stone.NONE);
        assertThat(moved.root().annotations()).isEqualTo(asked.root().annotations());
        assertThat(moved.root().size()).isEqualTo(asked.root().size());
        desk.menu("Undo");
        assertThat(chapter()).isEqualTo(asked);
        desk.menu("Redo");
        desk.awaitText("Accepts 4 of");
        desk.screenshot("editing-outline");

        desk.menu("Preview and publish…");
        desk.fill("publishedChapters", "1-3");
        desk.click("Save PDF…");
        JFileChooser chooser = desk.find(JFileChooser.class);
        Path file = folder.resolve("three.pdf");
        desk.post(() -> {
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
        });
        desk.await("the file", () -> Files.exists(file));
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            assertThat(new PDFTextStripper().getText(pdf).replaceAll("\\s+", " "))
                    .contains("1 " + all.get(0), "2 " + all.get(1), "3 " + all.get(2))
                    .contains(Question.at(moved.top()).orElseThrow().prompt())
                    .doesNotContain("4 " + all.get(3));
        }
    }

    @Test
    @Tag("slow")
    void anAuthorIsWarnedOfARefusedTakeAndDrawsAFreePicture() {
        desk.open(PageId.ANALYSE);
        desk.run(() -> desk.workbench().studies().openPosition(Game.WUFU.rules().start()));
        showTeachTab();
        desk.play("c3", "e5", "b3", "d5", "b2", "a5");
        desk.click("Question");
        desk.play("c2xd5");
        desk.awaitText("Your answer with another take is refused: c2xa5, c2xe5.");
        desk.fill("comment", "A square");
        desk.press("ctrl B");
        assertThat(chapter().top().end().annotations().after()).isEqualTo("A **square**");
        desk.click("Preview the comment");
        desk.awaitText("<strong>square</strong>");
        desk.find(JButton.class, "useGoal");
        desk.screenshot("editing-answers");
        desk.click("Use “Take within 1 move”");
        desk.awaitText("Accepts 3 of 21 moves");

        desk.click("Set up");
        desk.click("Clear the board");
        desk.clickPoints("b2", "b3");
        desk.click("Only a picture");
        desk.click("setup.done");
        assertThat(Figure.isFree(chapter().root().annotations())).isTrue();
        desk.click("Set up");
        desk.clickPoints("c2", "c3");
        desk.screenshot("editing-picture-setup");
        desk.click("Change the start");
        desk.awaitText("says nothing of who is to move");
        assertThat(desk.get(desk.board()::diagram).shows(Detail.SIDES)).isFalse();
        assertThat(study().chapters()).hasSize(2);
        desk.screenshot("editing-picture");

        desk.menu("Add puzzles…");
        JList<?> puzzles = desk.find(
                JList.class,
                list -> list.getModel().getSize() > 0 && list.getModel().getElementAt(0) instanceof Puzzle);
        assertThat(desk.get(() -> ((Puzzle) puzzles.getModel().getElementAt(0))
                        .position()
                        .rules()
                        .game()))
                .isEqualTo(Game.WUFU);
        desk.click("Cancel");
        desk.go(PageId.SEARCH);
        assertThat(desk.get(desk.find(RulesChooser.class)::rules)).isEqualTo(Game.WUFU.rules());
    }

    @Test
    @Tag("slow")
    void positionsAreDraggedPastedAndMovedToAnotherStudy() {
        Study course = Course.WUFU.load(Locale.ENGLISH);
        List<String> all = headings(course);
        long id;
        try (DataFolder folder = DataFolder.open(desk.home())) {
            id = StudyLibrary.of(folder).add(course).id();
        }
        desk.open(PageId.ANALYSE);
        desk.run(() -> desk.workbench().studies().openStudy(id, null));
        OutlineList outline =
                desk.find(OutlineList.class, list -> list.getModel().getSize() > all.size());
        String first = chapter().id();
        Point2D from = row(outline, row -> row.kind() == OutlineRow.Kind.POSITION);
        desk.stroke(outline, from, new Point2D.Double(90, from.getY() + 70), MouseEvent.BUTTON1, 0, 1);
        assertThat(study().indexOf(first)).isEqualTo(1);
        assertThat(headings(study())).isEqualTo(all);

        desk.focus(outline);
        desk.press("ctrl X");
        desk.await(
                "the cut", () -> desk.workbench().status().component().getText().contains("clipboard"));
        assertThat(study().indexOf(first)).isNegative();
        desk.press("ctrl V");
        desk.awaitIdle();
        desk.press("ctrl shift PAGE_DOWN");
        assertThat(study().chapters()).hasSameSizeAs(course.chapters());
        assertThat(study().chapters().get(3).start())
                .isEqualTo(course.chapters().get(0).start());
        desk.press("PAGE_DOWN");
        assertThat(chapter()).isEqualTo(study().chapters().get(4));

        desk.run(() -> outline.foldAll(true));
        clickRow(heading(3), 0);
        clickRow(heading(1), InputEvent.CTRL_DOWN_MASK);
        desk.menu("Move to another study…");
        desk.click("Add");
        desk.await(
                "the move",
                () -> desk.workbench().status().component().getText().startsWith("Added to"));
        assertThat(headings(study())).hasSize(all.size() - 2).startsWith(all.get(1), all.get(3));
        assertThat(headings(
                        StudyLibrary.of(desk.workbench().folder()).load(id + 1).study()))
                .containsExactly(all.get(0), all.get(2));

        Split split = desk.find(Split.class, "panes.spread_outline");
        int before = desk.get(split::getDividerLocation);
        desk.stroke(
                split,
                new Point2D.Double(before + 2, 200),
                new Point2D.Double(before + 62, 200),
                MouseEvent.BUTTON1,
                0,
                1);
        desk.restart();
        Split again = desk.find(Split.class, "panes.spread_outline");
        desk.await("the divider", () -> again.getDividerLocation() == before + 60);
    }
}
