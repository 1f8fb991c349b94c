package org.sanwu.app.publish.outline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.app.publish.ChapterChoice;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.Edition.Choice;
import org.sanwu.app.publish.Edition.Copy;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.SampleLesson;
import org.sanwu.app.publish.outline.Block.Heading;
import org.sanwu.app.publish.outline.Block.Panel;
import org.sanwu.app.publish.outline.Block.Paragraph;
import org.sanwu.app.publish.outline.Block.Row;
import org.sanwu.app.text.Language;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.marks.Lesson;

class OutlineTest {
    private static final Lesson LESSON = Lesson.of(Pgn.read("""
            [Rules "wufu"]

            1. c3 {[%diagram] On c3.} d2 {On d2.} 2. b3 {Think. [%question Where?] [%goal marked] [%hint Low.]}
            c1 {[%diagram] On c1.} (2... e5 {On e5.}) 3. b4 {On b4.} *

            [Rules "wufu"]

            1. a1 {On a1.} a2 {[%diagram] On a2.} 2. a3 {[%question Next?] [%goal marked]} a4 *

            [ChapterName "Last"]
            [Rules "wufu"]

            1. e1 {[%question First?] [%goal marked]} e2 {[%diagram]} *

            [Rules "wufu"]

            {[%continues]} 1. d1 {[%diagram] On d1.} *
            """));
    private static final Judge JUDGE = new Judge(SmallTables.noValues());

    private static Outline paper(Copy copy, int perRow, String chapters, Choice... choices) {
        PageLayout layout = new PageLayout(PageLayout.Paper.A4, perRow, PageLayout.Size.MEDIUM);
        return Outline.forPaper(
                LESSON,
                new Edition(copy, ChapterChoice.parse(chapters, LESSON), Set.of(choices), layout, Language.ENGLISH),
                JUDGE);
    }

    private static List<Row> rows(Outline outline) {
        return outline.blocks().stream()
                .filter(Row.class::isInstance)
                .map(Row.class::cast)
                .toList();
    }

    private static List<Panel> panels(Outline outline) {
        return outline.blocks().stream()
                .flatMap(block -> block instanceof Row row
                        ? row.panels().stream()
                        : block instanceof Panel panel ? Stream.of(panel) : Stream.empty())
                .toList();
    }

    private static String text(Outline outline) {
        return Stream.concat(
                        panels(outline).stream().flatMap(panel -> panel.text().stream()),
                        outline.blocks().stream().filter(Paragraph.class::isInstance))
                .map(Object::toString)
                .collect(Collectors.joining());
    }

    @Test
    void aCommentStandsOnlyByThePositionAfterItsMove() {
        List<Outline> outlines = new ArrayList<>(
                List.of(Outline.forSlides(LESSON, SampleLesson.edition(Copy.TEACHER, Language.ENGLISH), JUDGE)));
        for (int perRow = 1; perRow <= 3; perRow++) outlines.add(paper(Copy.TEACHER, perRow, "1-3"));
        for (Outline outline : outlines) {
            for (Panel panel : panels(outline))
                assertThat(panel.text().toString().replace("On " + panel.place().move(), ""))
                        .doesNotContain("On ");
            for (String point : List.of("c3", "d2", "c1", "e5", "b4", "a1", "a2", "d1"))
                assertThat(text(outline)).containsOnlyOnce("On " + point);
        }
    }

    @Test
    void theTextUnderAWrongMoveSpeaksOnlyOfMovesThatItsDiagramShows() {
        Lesson lesson = Lesson.of(Pgn.read("""
                [Rules "wufu"]
                {[%question] [%goal marked]} 1. c3 {Right.} (1. a1 {Wrong.} b2 {Reply.} 2. a2 b3 {Later.}) d2 {On.} *
                """));
        Outline outline = Outline.forPaper(lesson, SampleLesson.edition(Copy.TEACHER, Language.ENGLISH), JUDGE);
        assertThat(panels(outline))
                .filteredOn(panel -> panel.text().toString().contains("Wrong."))
                .singleElement()
                .satisfies(panel -> {
                    assertThat(panel.text().toString()).contains("Reply.").doesNotContain("Later.");
                    assertThat(panel.diagram().hints().points().keySet()).hasToString("[b2]");
                });
        assertThat(text(outline)).contains("Later.", "After 1. c3");
    }

    @Test
    void aRightAndAWrongMoveShareARow() {
        for (int perRow = 2; perRow <= 3; perRow++) {
            int most = perRow;
            assertThat(rows(paper(Copy.TEACHER, perRow, "1")))
                    .map(row -> row.panels().stream()
                            .map(panel -> panel.place().move().toString())
                            .toList())
                    .allMatch(moves -> moves.size() <= most)
                    .anyMatch(moves -> moves.containsAll(List.of("c1", "e5")));
        }
    }

    @Test
    void thePupilsDiagramsHaveTheTeachersNumbersWithoutAGap() {
        List<String> pupils =
                panels(paper(Copy.PUPIL, 1, "1-3")).stream().map(Panel::label).toList();

        assertThat(pupils)
                .containsExactly(
                        "Diagram 1.1",
                        "Question 1",
                        "Diagram 2.1",
                        "Question 2",
                        "Question 3",
                        "Diagram 3.1",
                        "Solution 1.1",
                        "Solution 3.1");
        assertThat(panels(paper(Copy.TEACHER, 1, "1-3"))).map(Panel::label).containsExactlyInAnyOrderElementsOf(pupils);
    }

    @Test
    void aFollowUpQuestionStandsApartFromTheOneWhoseAnswerItShows() {
        Lesson lesson = Lesson.of(Pgn.read("""
                [Rules "wufu"]
                {[%question] [%goal marked]} 1. c3 d2 {[%question] [%goal marked]} 2. b3 *

                [Rules "wufu"]
                {[%continues] [%question] [%goal marked]} 1. a1 *
                """));
        for (Copy copy : List.of(Copy.PUPIL, Copy.WORKSHEET)) {
            Outline outline =
                    Outline.forPaper(lesson, SampleLesson.edition(copy, Language.ENGLISH, Choice.NO_SOLUTIONS), JUDGE);
            assertThat(panels(outline))
                    .map(Panel::label)
                    .containsExactly("Question 1", "Question 3", "Question 2 (after 1)");
            List<Block> blocks = outline.blocks();
            assertThat(blocks.subList(blocks.indexOf(rows(outline).get(0)), blocks.size()))
                    .anyMatch(block ->
                            block instanceof Heading heading && heading.title().startsWith("Follow-up questions"));
        }
        assertThat(panels(Outline.forPaper(lesson, SampleLesson.edition(Copy.TEACHER, Language.ENGLISH), JUDGE)))
                .map(Panel::label)
                .containsSubsequence("Question 1", "Question 2", "Question 3");
    }

    @Test
    void chosenChaptersKeepTheirNumbersAndAnUntitledOneIsNumberedOnce() {
        assertThat(paper(Copy.TEACHER, 2, "２－").blocks())
                .filteredOn(Heading.class::isInstance)
                .map(block -> ((Heading) block).numberedTitle())
                .containsExactly("Chapter 2", "3  Last");
    }

    @Test
    void aWorksheetHasHintsLinesAndWholeSolutionsUnlessTheyAreLeftOut() {
        assertThat(text(paper(Copy.WORKSHEET, 2, "1")))
                .contains("Think.", "Low.", "class=\"rule\"", "place a stone on c1", "On e5.", "On b4.")
                .doesNotContain("On c3.");
        for (Copy copy : Copy.values())
            assertThat(text(paper(copy, 2, "1", Choice.NO_SOLUTIONS, Choice.NO_HINTS)))
                    .contains("Where?")
                    .doesNotContain("Low.", "c1", "e5", "b4");
    }
}
