package org.sanwu.analysis.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.work.Monitor;

class StoneSearchTest {
    private final StoneSearch search = new StoneSearch();

    @Test
    void aDoubleThreatWinsAStoneInTwoMoves() {
        Position position = Notation.position("chengsan W../.../.B./...B../.../.../..W w place 10 10");
        assertThat(search.shortest(position, StoneGoal.of(Side.WHITE, 3), Monitor.NONE))
                .hasValue(2);
        assertThat(search.winningMoves(position, 2, Monitor.NONE))
                .map(Move::toString)
                .containsExactly("a1", "g7");
        assertThat(search.winningMoves(position, 1, Monitor.NONE)).isEmpty();
    }

    @Test
    void onlyTheBlockLosesNoStone() {
        Position position = Notation.position("wufu ....B/...../...../W..../WW..B b place 10 10");
        assertThat(search.safeMoves(position, 1, Monitor.NONE))
                .map(Move::toString)
                .containsExactly("b2");
    }

    @Test
    void aTakeThatIsAnsweredByATakeGainsNothing() {
        Position position = Notation.position("chengsan WW./.../.../....../BB./BB./... w place 8 8");
        assertThat(position.legalMoves()).anyMatch(move -> !move.takes().isEmpty());
        assertThat(search.winningMoves(position, 1, Monitor.NONE))
                .map(Move::toString)
                .doesNotContain("g7xd2", "g7xd3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "wufu", "morris"})
    void agreesWithAPlainSearchAllThroughGames(String rules) {
        Random random = new Random(2);
        Set<Integer> lengths = new HashSet<>();
        for (int round = 0; round < 40; round++) {
            Position position = RandomPositions.wander(Notation.rules(rules).start(), 12 + round / 2, random);
            StoneGoal goal = StoneGoal.of(round % 2 == 0 ? Side.WHITE : Side.BLACK, 2);
            OptionalInt truth = IntStream.rangeClosed(0, 2)
                    .filter(moves -> forces(position, goal.within(moves)))
                    .findFirst();
            assertThat(search.shortest(position, goal, Monitor.NONE))
                    .as("%s", position)
                    .isEqualTo(truth);
            lengths.add(truth.orElse(-1));

            Position at = position;
            StoneGoal left = goal;
            for (Move move : search.line(position, goal, Monitor.NONE)) {
                left = left.after(at, move);
                at = at.play(move);
            }
            assertThat(goal.moves() - left.moves()).isEqualTo(truth.orElse(0));
            assertThat(forces(at, left.within(0))).isEqualTo(truth.isPresent());
        }
        assertThat(lengths).contains(-1, 1, 2);
    }

    private static boolean forces(Position position, StoneGoal goal) {
        if (position.result().isPresent()) return position.result().get() == Result.winFor(goal.side());
        boolean attacking = position.turn() == goal.side();
        if (attacking && goal.stones() <= 0) return true;
        if (goal.moves() == 0 && goal.stones() > 0) return false;
        Predicate<Move> works = move -> forces(position.playUnchecked(move), goal.after(position, move));
        return attacking
                ? position.legalMoves().stream().anyMatch(works)
                : position.legalMoves().stream().allMatch(works);
    }
}
