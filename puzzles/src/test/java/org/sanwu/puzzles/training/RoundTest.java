package org.sanwu.puzzles.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

class RoundTest {
    private static final Instant NOW = Instant.EPOCH;
    private static final List<Puzzle> POOL = IntStream.rangeClosed(1, 40)
            .mapToObj(i -> CoachTest.puzzle(i, 900, Theme.SQUARE))
            .toList();

    private static Round skipAll(Round start) {
        Round round = start;
        while (!round.isFull())
            round = round.with(round.next(Logbook.EMPTY, NOW).orElseThrow());
        return round;
    }

    @Test
    void aShortSetIsGoneThroughInItsOrderAndResumedWhereItWasLeft() {
        List<Puzzle> set = List.of(POOL.get(9), POOL.get(2), POOL.get(5));
        Logbook history = new Logbook(List.of(Logbook.EMPTY.attempt(set.get(0), Grade.MISSED, NOW)));

        Round round = Round.resumed(set, history);
        assertThat(round.next(history, NOW)).contains(set.get(1));
        round = round.with(set.get(1))
                .graded(Grade.HINTED)
                .with(set.get(2))
                .graded(Grade.MISSED)
                .graded(Grade.CORRECTED);

        assertThat(round.next(history, NOW)).isEmpty();
        assertThat(round.unsolved()).containsExactly(set.get(0), set.get(2));
        assertThat(round.following(history).next(history, NOW)).contains(set.get(0));
        assertThat(Round.resumed(set.subList(0, 1), history).steps()).isEmpty();
    }

    @Test
    void aLongSetGivesSixAtATimeAndASkippedPuzzleWaitsWhileThereAreOthers() {
        Round round = skipAll(Round.of(POOL));
        List<Puzzle> met = new ArrayList<>(round.unsolved());
        assertThat(met).isEqualTo(POOL.subList(0, 6));
        for (int i = 0; i < 6; i++) {
            round = skipAll(round.following(Logbook.EMPTY));
            met.addAll(round.unsolved());
        }

        assertThat(met).hasSize(42).startsWith(POOL.toArray(Puzzle[]::new));
    }
}
