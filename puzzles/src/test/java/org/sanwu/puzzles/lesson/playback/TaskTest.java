package org.sanwu.puzzles.lesson.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.lesson.Samples;
import org.sanwu.puzzles.lesson.check.AnswerKey;
import org.sanwu.puzzles.lesson.marks.PuzzleChapters;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.sets.BuiltIn;

class TaskTest {
    private final Judge judge = new Judge(SmallTables.values());

    private Task.Step first(Place asked) {
        Task task = Task.of(asked);
        return task.answer(judge, task.verdict(judge, asked.child(0).move()));
    }

    @Test
    void aPuzzleAsksForEveryMoveOfItsSolutionAndNoMore() {
        List<Puzzle> ladder = BuiltIn.ladder(Game.CHENGSAN).set().puzzles();
        for (int i = 0; i < ladder.size(); i += 20) {
            List<Move> solution = ladder.get(i).solution();
            Task task = Task.of(PuzzleChapters.of(ladder.get(i)).top());
            while (!task.isDone())
                task = task.answer(
                                judge,
                                task.verdict(judge, solution.get(task.line().length())))
                        .next();
            assertThat(task.line().moves()).isEqualTo(solution);
        }
    }

    @Test
    void aWeakDefenceOfTheAuthorsGivesWayToTheLongest() {
        String asked = "{[%question] [%goal win within 3 moves]} g7-d7 ";
        Place longest = Samples.chapter(Samples.WIN_IN_THREE, asked + "c3-b2").top();
        Place weak = Samples.chapter(Samples.WIN_IN_THREE, asked + "d6-f6").top();

        assertThat(first(longest).next().written()).isPresent();
        assertThat(first(weak).next().written()).isEmpty();
    }

    @Test
    void aTaskEndsWithTheAuthorsMoveWhereNothingIsProved() {
        Place unproved = Samples.chapter(
                        "morris .../.../.../....../.../.../... w place 9 9",
                        "{[%question] [%goal win to the end]} d6 d2 f4")
                .top();
        assertThat(first(unproved).next().isDone()).isTrue();
    }

    @Test
    void aMoveIsMarkedAsThePupilWasToldWhereOnlySomeMovesAreProved() {
        Place asked = Samples.chapter(
                        "morris BB./W../.../.....B/B.W/B../.W. w move 0 0", "{[%question] [%goal draw]} d1-a1")
                .top();
        Task task = Task.of(asked);
        Move authors = asked.child(0).move();
        assertThat(judge.meets(asked.position(), task.left().orElseThrow(), authors))
                .isFalse();
        AnswerKey told = task.answers(judge).key();
        assertThat(told.proved()).isFalse();
        assertThat(told.answers())
                .filteredOn(each -> task.verdict(judge, each.move()).passes())
                .containsExactly(told.answer(authors));
    }
}
