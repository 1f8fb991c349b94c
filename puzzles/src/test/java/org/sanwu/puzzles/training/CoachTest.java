package org.sanwu.puzzles.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.rules.Game;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

class CoachTest {
    private static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");
    private static final List<Puzzle> POOL = IntStream.rangeClosed(1, 40)
            .mapToObj(i -> puzzle(i, 500 + 40 * i, Theme.QUIET_MOVE))
            .toList();

    static Puzzle puzzle(int number, int rating, Theme theme) {
        return new Puzzle(Game.WUFU.rules().start(), Goal.winIn(number), List.of(), Set.of(theme), rating, "");
    }

    private static Logbook after(Logbook history, Puzzle puzzle, Grade grade, Instant at) {
        return new Logbook(Stream.concat(history.attempts().stream(), Stream.of(history.attempt(puzzle, grade, at)))
                .toList());
    }

    @Test
    void puzzlesGetHarderAsTheyAreSolvedAndNoneComesTwice() {
        Logbook history = Logbook.EMPTY;
        List<Integer> ratings = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Puzzle next = Coach.next(POOL, history, NOON).orElseThrow();
            ratings.add(next.rating());
            history = after(history, next, Grade.SOLVED, NOON);
        }
        assertThat(ratings).doesNotHaveDuplicates().isSorted().startsWith(540, 580, 620);
    }

    @Test
    void aPupilWhoHasShownMoreSkipsTheEasyOnes() {
        Logbook history = Logbook.EMPTY;
        for (int i = 0; i < 12; i++) history = after(history, puzzle(100 + i, 1700, Theme.SQUARE), Grade.SOLVED, NOON);

        assertThat(Coach.next(POOL, history, NOON).orElseThrow().rating())
                .isBetween(1200, history.rating().rounded());
        assertThat(Coach.next(POOL.subList(0, 5), history, NOON)).contains(POOL.get(4));
    }

    @Test
    void afterTheFirstFewNoThemeComesTwiceRunning() {
        List<Puzzle> pool = IntStream.rangeClosed(1, 9)
                .mapToObj(i -> puzzle(i, 900, i <= 7 ? Theme.MAKE_PATTERN : Theme.BLOCK))
                .toList();
        Logbook history = Logbook.EMPTY;
        for (int index : new int[] {0, 1, 2, 3, 7, 4, 8, 5}) {
            assertThat(Coach.next(pool, history, NOON)).contains(pool.get(index));
            history = after(history, pool.get(index), Grade.HINTED, NOON);
        }
    }

    @Test
    void eachGameHasItsOwnRatingWhoseFirstLeapsAreNotShown() {
        Puzzle other = new Puzzle(Game.CHENGSAN.rules().start(), Goal.WIN, List.of(), Set.of(), 500, "");
        Logbook history = Logbook.EMPTY;
        for (int i = 1; i <= 30; i++)
            history = after(history, puzzle(i, 900, Theme.SQUARE), i % 2 == 0 ? Grade.SOLVED : Grade.MISSED, NOON);
        Rating settled = history.rating();
        history = after(history, other, Grade.MISSED, NOON);

        assertThat(history.in(Game.WUFU).rating()).isEqualTo(settled);
        assertThat(history.in(Game.CHENGSAN).rating())
                .isEqualTo(after(Logbook.EMPTY, other, Grade.MISSED, NOON).rating());
        assertThat(List.of(history.gain(0), history.gain(30))).containsOnly(0);
        assertThat(history.gain(29)).isBetween(1, 40);
    }

    @Test
    void aMissedPuzzleReturnsAfterLongerAndLongerGapsAndThenRetires() {
        Puzzle missed = POOL.get(39);
        Logbook history = after(Logbook.EMPTY, missed, Grade.CORRECTED, NOON);
        Instant now = NOON;
        for (long minutes : new long[] {10, 1440, 3 * 1440, 7 * 1440, 21 * 1440}) {
            now = now.plus(minutes, ChronoUnit.MINUTES);
            assertThat(Coach.due(POOL, history, now.minusSeconds(1))).isEmpty();
            assertThat(Coach.next(POOL, history, now)).contains(missed);
            history = after(history, missed, Grade.SOLVED, now);
        }
        assertThat(Schedule.reviews(history)).isEmpty();
    }

    @Test
    void solvingEarlyChangesNothingAndAnotherMissStartsOver() {
        Puzzle missed = POOL.get(0);
        Logbook history = after(Logbook.EMPTY, missed, Grade.MISSED, NOON);
        history = after(history, missed, Grade.SOLVED, NOON.plusSeconds(60));
        assertThat(Schedule.reviews(history)).containsEntry(missed.id(), NOON.plusSeconds(600));

        history = after(history, missed, Grade.SOLVED, NOON.plusSeconds(600));
        history = after(history, missed, Grade.HINTED, NOON.plusSeconds(900));
        assertThat(Schedule.reviews(history)).containsEntry(missed.id(), NOON.plusSeconds(1500));
    }

    @Test
    void onlyTheFirstAttemptAtAPuzzleIsRated() {
        Logbook missed = after(Logbook.EMPTY, POOL.get(10), Grade.MISSED, NOON);
        Logbook again = after(missed, POOL.get(10), Grade.SOLVED, NOON);

        assertThat(missed.rating().value()).isLessThan(Rating.START.value());
        assertThat(again.rating()).isEqualTo(missed.rating());
        assertThat(again.byTheme()).containsExactly(Map.entry(Theme.QUIET_MOVE, new Logbook.Tally(2, 1)));
    }

    @Test
    void aWeakThemeIsPreferredAtTheSameRating() {
        Logbook history = after(Logbook.EMPTY, puzzle(100, 2800, Theme.SACRIFICE), Grade.MISSED, NOON);
        List<Puzzle> pool = IntStream.rangeClosed(1, 20)
                .mapToObj(i -> puzzle(i, 900, i > 5 ? Theme.SACRIFICE : Theme.SQUARE))
                .toList();

        assertThat(Coach.next(pool, history, NOON).orElseThrow().themes()).containsExactly(Theme.SACRIFICE);
    }

    @Test
    void aDrawComesNeitherFirstNorAfterAnotherWhileWinsAreLeft() {
        List<Puzzle> pool = IntStream.rangeClosed(1, 20)
                .mapToObj(i -> i <= 10 ? puzzle(i, 900, Theme.DEFENCE) : puzzle(i, 1400, Theme.SQUARE))
                .toList();
        Logbook history = Logbook.EMPTY;
        for (Theme expected : List.of(Theme.SQUARE, Theme.DEFENCE, Theme.SQUARE, Theme.DEFENCE)) {
            Puzzle next = Coach.next(pool, history, NOON).orElseThrow();
            assertThat(next.themes()).containsExactly(expected);
            history = after(history, next, Grade.MISSED, NOON);
        }
        assertThat(Coach.next(pool.subList(0, 10), history, NOON).orElseThrow()).isIn(pool.subList(0, 10));
    }

    @Test
    void whenAllAreSolvedTheOneLongestUnseenComes() {
        Logbook history = after(Logbook.EMPTY, POOL.get(1), Grade.SOLVED, NOON);
        history = after(history, POOL.get(0), Grade.SOLVED, NOON);

        assertThat(Coach.next(POOL.subList(0, 2), history, NOON)).contains(POOL.get(1));
        assertThat(Coach.next(List.of(), history, NOON)).isEmpty();
    }
}
