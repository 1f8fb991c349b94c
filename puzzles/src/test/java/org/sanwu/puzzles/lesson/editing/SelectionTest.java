package org.sanwu.puzzles.lesson.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.lesson.marks.Lesson;

class SelectionTest {
    /** Each position's comment is its id. */
    private static final Study LESSON = Study.of(
            "",
            List.of(
                    position("a1", "A", false),
                    position("a2", "", true),
                    position("b1", "B", false),
                    position("b2", "Sub", true),
                    position("b3", "", true),
                    position("c1", "C", false)));

    private static Chapter position(String id, String title, boolean continues) {
        Chapter chapter = Chapter.of(title, Game.WUFU.rules().start()).withId(id);
        return Lesson.setContinues(chapter.annotate(MovePath.ROOT, notes -> notes.withAfter(id)), continues);
    }

    private static String outline(Study study) {
        return new Lesson(study)
                .sections().stream()
                        .map(section -> section.chapters().stream()
                                .map(chapter -> (chapter.title().isEmpty() ? "" : chapter.title() + ":")
                                        + chapter.root().annotations().after().replace("\n\n", "/"))
                                .collect(Collectors.joining(" ")))
                        .collect(Collectors.joining(" | "));
    }

    private static Selection positions(String... ids) {
        return new Selection(LESSON, Set.of(ids), false);
    }

    @Test
    void aHeadingStaysWhenItsFirstPositionGoes() {
        assertThat(outline(positions("a1", "b1").removed())).isEqualTo("A:a2 | B:#### Sub/b2 b3 | C:c1");
        assertThat(outline(positions("a1").movedTo(new Gap(2, 0)))).isEqualTo("A:a2 | B:b1 Sub:b2 b3 | C:a1 c1");
    }

    @Test
    void anEmptiedHeadingGoesAlongAsASubheading() {
        assertThat(outline(positions("c1").movedTo(new Gap(0, 1)))).isEqualTo("A:a1 C:c1 a2 | B:b1 Sub:b2 b3");
        assertThat(positions("c1").movedTo(new Gap(2, 1))).isEqualTo(LESSON);
    }

    @Test
    void aStepDownAndAStepUpChangeNothing() {
        for (Selection selection : List.of(
                positions("a1"),
                positions("a2"),
                positions("b1"),
                positions("b2", "b3"),
                new Selection(LESSON, Set.of("a1", "a2"), true))) {
            Study moved = selection.movedTo(selection.below().orElseThrow());
            Selection again = new Selection(moved, selection.ids(), selection.asSections());
            assertThat(moved).isNotEqualTo(LESSON);
            assertThat(again.movedTo(again.above().orElseThrow())).isEqualTo(LESSON);
        }
        assertThat(positions("a1").above()).isEmpty();
        assertThat(positions("c1").below()).isEmpty();
    }

    @Test
    void copiesTravelAsPgnAndKeepTheirKind() {
        Selection sections = new Selection(LESSON, Set.of("b3", "c1"), true);
        Selection loose = positions("b1", "b2");
        assertThat(outline(Gap.before(0).insert(LESSON, travelled(sections))))
                .isEqualTo("B:b3 | C:c1 | " + outline(LESSON));
        assertThat(outline(loose.following().insert(LESSON, travelled(loose))))
                .isEqualTo("A:a1 a2 | B:b1 Sub:b2 b1 Sub:b2 b3 | C:c1");
    }

    private static List<Chapter> travelled(Selection selection) {
        return Pgn.read(Pgn.write(Study.of("", selection.copies()))).chapters();
    }
}
