package org.sanwu.puzzles.judging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.puzzles.grading.Grader;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Theme;

class ExerciseTest {
    private final Judge judge = Judges.withTables();

    private Exercise start(String position, Goal goal) {
        return Exercise.of(Grader.grade(judge, Notation.position(position), goal));
    }

    private Exercise.Turn answer(Exercise exercise, String move) {
        return exercise.answer(judge, Notation.move(exercise.position().board(), move));
    }

    @Test
    void theOpponentDefendsLongestAndAWrongMoveChangesNothing() {
        Exercise exercise = start("chengsan B.B/..W/..B/...W../.W./B../... b move 0 0", Goal.winIn(5));
        assertThat(answer(exercise, "a7-a4").next()).isSameAs(exercise);

        for (int left = 5; left > 0; left--) {
            assertThat(exercise.left()).contains(Goal.winIn(left));
            assertThat(SmallTables.tablebase().probe(exercise.position()).known())
                    .contains(Value.win(2 * left - 1));
            exercise = exercise.answer(judge, exercise.hint(judge)).next();
        }
        assertThat(exercise.left()).isEmpty();
        assertThat(exercise.position().result()).contains(Result.BLACK_WINS);
    }

    @Test
    void aWinByTheLastPlacementIsPlayedOutUntilTheOpponentIsBlocked() {
        Exercise.Turn turn = answer(start("chengsan WBW/BWB/WBW/BWBWBW/BWB/WBW/B.. w place 1 1", Goal.winIn(1)), "d1");

        assertThat(turn.reply()).hasToString("[g1]");
        assertThat(turn.next().position().result()).contains(Result.WHITE_WINS);
    }

    @Test
    void eachOtherDefenceNeedsAnotherAnswer() {
        // The key threatens on d7 and on a4, and White's flight can stop only one of them.
        Exercise exercise = answer(start("morris ..B/.../.../..WB../.../.../BWW b move 0 0", Goal.winIn(2)), "e4-a7")
                .next();
        Move first = exercise.hint(judge);
        exercise = exercise.answer(judge, first).next();

        assertThat(exercise.left()).isEmpty();
        assertThat(exercise.otherDefences()).isEqualTo(1);
        Exercise other = exercise.nextDefence();
        assertThat(List.of(first.to().toString(), other.hint(judge).to().toString()))
                .containsExactlyInAnyOrder("d7", "a4");
        assertThat(other.answer(judge, other.hint(judge)).next().otherDefences())
                .isZero();

        Node key = Solution.tree(judge, exercise.puzzle()).children().get(0);
        assertThat(key.annotations().glyphs()).containsExactly(Glyph.GOOD);
        assertThat(key.children()).hasSize(2);
    }

    @Test
    void aDoubleThreatIsBlockedOnceAndEndsWithTheTake() {
        Exercise exercise = start("chengsan W../.../.../.B..B./.../.../..W w place 10 10", new Goal(Goal.Kind.GAIN, 2));
        Verdict single = answer(exercise, "d7").verdict();
        assertThat(single.passes()).isFalse();

        Exercise.Turn fork = answer(exercise, "g7");
        assertThat(fork.reply().get(0).toString()).isIn("d7", "g4");
        assertThat(fork.next().left()).contains(new Goal(Goal.Kind.GAIN, 1));
        Exercise.Turn take = fork.next().answer(judge, fork.next().hint(judge));
        assertThat(take.verdict().move().takes()).hasSize(1);
        assertThat(take.reply()).isEmpty();
        assertThat(take.next().left()).isEmpty();
        assertThat(take.next().otherDefences()).isEqualTo(1);
    }

    @Test
    void aTakeThatIsAnsweredByATakeWinsNoStone() {
        Exercise exercise = start("chengsan WW./.../B../....../.../.../BB. w place 10 9", new Goal(Goal.Kind.GAIN, 1));
        Verdict careless = answer(exercise, "g7xc5").verdict();
        assertThat(careless.kind()).isEqualTo(Verdict.Kind.NO_GAIN);
        assertThat(careless.refutation().get(0).toString()).startsWith("g1x");
        assertThat(answer(exercise, "g7xa1").next().left()).isEmpty();
    }

    @Test
    void aMissedTakeIsBlockedAndAMissedBlockIsPunished() {
        Exercise take = start("chengsan WW./.../B../.....B/.../.../... w place 10 10", new Goal(Goal.Kind.TAKE, 1));
        assertThat(answer(take, "d2").verdict().refutation()).hasToString("[g7]");
        assertThat(answer(take, "a1").verdict().refutation())
                .as("after a second threat")
                .hasToString("[g7]");
        Exercise block = start("chengsan WW./.../B../....../.../.../... b place 10 11", new Goal(Goal.Kind.SAFE, 1));
        assertThat(answer(block, "d2").verdict().refutation().get(0).toString()).startsWith("g7x");
        assertThat(answer(block, "g7").next().left()).isEmpty();
        assertThat(block.puzzle().mainTheme()).contains(Theme.BLOCK);
    }

    @Test
    void aDrawEndsAfterItsSafeMovesAgainstTheMostTryingReplies() {
        Exercise exercise = start("chengsan B../.../..W/....../WBB/.BW/..W b move 0 0", Goal.draw(3));
        Position afterKey = exercise.position().play(exercise.hint(judge));
        Exercise.Turn turn = exercise.answer(judge, exercise.hint(judge));
        double leastSafe = judge.solutions(afterKey, Goal.draw(1)).stream()
                .mapToDouble(reply -> safeShare(afterKey.play(reply)))
                .min()
                .orElseThrow();
        assertThat(safeShare(turn.next().position())).isEqualTo(leastSafe).isLessThan(1);

        exercise = turn.next().answer(judge, turn.next().hint(judge)).next();
        assertThat(exercise.left()).contains(Goal.draw(1));
        assertThat(exercise.answer(judge, exercise.hint(judge)).next().left()).isEmpty();
    }

    private double safeShare(Position position) {
        return (double) judge.solutions(position, Goal.draw(1)).size()
                / position.legalMoves().size();
    }
}
