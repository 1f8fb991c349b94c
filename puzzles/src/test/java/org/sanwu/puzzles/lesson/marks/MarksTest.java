package org.sanwu.puzzles.lesson.marks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.puzzles.lesson.Samples;
import org.sanwu.puzzles.puzzle.Goal;

class MarksTest {
    private static Annotations throughPgn(Annotations notes) {
        Chapter chapter = Chapter.of("", Game.WUFU.rules().start()).annotate(MovePath.ROOT, unused -> notes);
        return Pgn.read(Pgn.write(chapter)).chapters().get(0).root().annotations();
    }

    @Test
    void aDiagramAndAQuestionSurvivePgnAndCanBeRemoved() {
        Figure figure = new Figure("See [a1] {here}\n棋图", Set.of(Figure.Extra.PROTECTION, Figure.Extra.NUMBERS));
        Question question = new Question("", "Look left", "No: *again*", new Goal(Goal.Kind.SAFE, 2));
        Annotations notes = throughPgn(question.putInto(figure.putInto(Annotations.NONE)));

        assertThat(Figure.of(notes)).contains(figure);
        assertThat(Question.of(notes)).contains(question);
        assertThat(Question.removeFrom(Figure.removeFrom(notes))).isEqualTo(Annotations.NONE);
    }

    @Test
    void everyAimIsReadAsItIsWritten() {
        for (Goal.Kind kind : Goal.Kind.values()) {
            for (int moves = 0; moves < 5; moves++) {
                Question asked = new Question("", "", "", Goal.nearest(kind, moves));
                assertThat(Question.of(asked.putInto(Annotations.NONE))).contains(asked);
            }
        }
        assertThat(GoalMark.parse("take within 9 moves")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "win,win",
        "DRAW,draw",
        "ｗｉｎ　７,win 7",
        "loss 0,loss 0",
        "loss within 1,loss within 1 move",
        "win in 4,win within 4 moves"
    })
    void claimsAreReadAsPeopleTypeThem(String typed, String written) {
        assertThat(Claim.of(Annotations.NONE.withCommand("claim", typed)))
                .map(Claim::toString)
                .containsExactly(written);
    }

    @Test
    void aChapterThatContinuesSharesTheHeadingBefore() {
        Position start = Game.WUFU.rules().start();
        Lesson lesson = Lesson.of(Study.of(
                "",
                List.of(
                        Lesson.setContinues(Chapter.of("One", start), true),
                        Lesson.setContinues(Chapter.of("More", start), true),
                        Chapter.of("Two", start))));
        assertThat(lesson.sections()).map(s -> s.title() + s.chapters().size()).containsExactly("One2", "Two1");
    }

    @Test
    void aPuzzleFileAsksItsPuzzles() {
        Chapter puzzle = Samples.chapter(Samples.WIN_IN_THREE, "g7-d7").withHeader("Goal", "win in 3");
        Chapter asked = Lesson.of(Study.of("", puzzle)).study().chapters().get(0);
        assertThat(Question.at(asked.top())).map(Question::goal).contains(Goal.winIn(3));
    }
}
