package org.sanwu.app.window.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.features.Comparison;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.app.text.Language;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.puzzles.lesson.check.LessonCheck;
import org.sanwu.puzzles.lesson.marks.Lesson;

class TheoryIT {
    @RegisterExtension
    final Desk desk = new Desk();

    private String query() {
        JTextField field = desk.find(JTextField.class, "query");
        return desk.get(field::getText);
    }

    private void search(String text) {
        desk.fill("query", text);
        desk.press("ENTER");
    }

    private void tab(int index) {
        JTabbedPane tabs = desk.find(JTabbedPane.class, "results");
        desk.click(tabs, desk.get(() -> tabs.getBoundsAt(index)), 1);
    }

    private void choose(String name, Object item) {
        JComboBox<?> box = desk.find(JComboBox.class, name);
        desk.post(() -> box.setSelectedItem(item));
    }

    @Tag("slow")
    @Test
    void aRuleOfThumbBecomesALessonThatPassesItsCheck() {
        desk.open(PageId.SEARCH);
        search("table:3v3");
        desk.menu("Find a rule of thumb");
        desk.awaitText("With the move, three stones with a threat always beat three (8,666 of 8,666).");
        desk.screenshot("search-rules");
        desk.click("lesson.1");
        desk.await("the lesson on the board", () -> desk.workbench().isShowing(PageId.ANALYSE));
        desk.awaitIdle();
        desk.screenshot("search-lesson");
        StudyLibrary library = StudyLibrary.of(desk.workbench().folder());
        Lesson lesson = new Lesson(library.load(library.list().get(0).id()).study());
        assertThat(lesson.sections())
                .extracting(Lesson.Section::title)
                .containsExactly("The rule at work", "Exceptions", "Why the conditions matter", "Try it");
        assertThat(lesson.sections().subList(0, 2))
                .extracting(section -> section.chapters().stream()
                        .map(chapter -> SmallTables.STORE
                                        .probe(chapter.start())
                                        .known()
                                        .orElseThrow()
                                        .outcome()
                                == Outcome.WIN)
                        .toList())
                .containsExactly(List.of(true, true, true), List.of(false, false, false));
        LessonCheck check = LessonCheck.of(lesson.study(), SmallTables.values());
        assertThat(check.findings()).isEmpty();
        assertThat(check.unverified()).isEmpty();
        assertThat(check.marks()).isEqualTo(lesson.study().chapters().size());
    }

    @Tag("slow")
    @Test
    void aBarOpensItsPositionsAndTheMapFollowsTheDrawing() {
        desk.open(PageId.SEARCH);
        search("table:3v3 shape:\"own a1 d1\"");
        tab(2);
        desk.awaitText("Only placements with the shape as drawn");
        desk.screenshot("search-map");
        tab(1);
        choose("splitBy", Field.OWN_MOBILITY);
        JTable chart = desk.find(JTable.class, table -> table.getRowCount() > 3);
        desk.screenshot("search-split");
        Object slides = desk.get(() -> chart.getValueAt(2, 0));
        Object won = desk.get(() -> chart.getValueAt(2, 1));
        Rectangle bar = desk.get(() -> chart.getCellRect(2, 5, false));
        desk.click(chart, new Rectangle(bar.x + UIScale.scale(6), bar.y, UIScale.scale(2), bar.height), 1);
        desk.awaitText(won + " positions");
        assertThat(query()).isEqualTo("table:3v3 shape:\"own a1 d1\" own.mobility:" + slides + " result:win");
    }

    @Tag("slow")
    @Test
    void theFormAsksAboutPlay() {
        desk.setting("language", Language.CHINESE).setting("theme", Look.DARK).open(PageId.SEARCH);
        search("table:4v3 moves:>winning best:(own.threats:0 NOT next:(result:draw))");
        desk.click("brush.KEY");
        desk.clickPoints("a1", "d1");
        choose("comparison.relation", Comparison.Relation.AT_LEAST);
        desk.fill("own.threats.most", "1");
        assertThat(query())
                .isEqualTo("table:4v3 moves:>=winning best:(own.threats:[0 TO 1] NOT next:(result:draw))"
                        + " shape:\"own a1 key a1-d1\"");
        desk.click("略去相近局面");
        JList<?> hits = desk.find(JList.class, "hits");
        desk.await("varied hits", () -> hits.getModel().getSize() > 20);
        desk.screenshot("search-play-zh");

        search("table:4v3");
        desk.menu("寻找经验法则");
        desk.awaitText("有威胁的四子方先走，对三子方必胜");
        desk.screenshot("search-rules-zh");
    }
}
