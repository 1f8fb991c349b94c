package org.sanwu.puzzles.training;

import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

/** Chooses the next puzzle. */
public final class Coach {
    /** The choice is among this many new puzzles nearest to the rating, so that no two pupils get the same series. */
    private static final int SHORTLIST = 5;

    /** A puzzle this far below the pupil's rating is solved about two times in three. */
    private static final int COMFORT = 100;

    /** A theme that the pupil always misses counts as this much nearer. */
    private static final int WEAK_THEME = 100;

    private Coach() {}

    /** The puzzles whose review is due, the longest overdue first. */
    public static List<Puzzle> due(List<Puzzle> pool, Logbook history, Instant now) {
        Map<String, Instant> reviews = Schedule.reviews(history);
        Function<Puzzle, Instant> time = puzzle -> reviews.getOrDefault(puzzle.id(), Instant.MAX);
        return pool.stream()
                .filter(puzzle -> !time.apply(puzzle).isAfter(now))
                .sorted(Comparator.comparing(time))
                .toList();
    }

    /** A review that is due; else a new puzzle that suits the rating and the weak themes; else the one longest unseen. */
    public static Optional<Puzzle> next(List<Puzzle> pool, Logbook history, Instant now, Random random) {
        List<Puzzle> due = due(pool, history, now);
        if (!due.isEmpty()) return Optional.of(due.get(0));

        Map<String, Instant> lastTried = new HashMap<>();
        history.attempts().forEach(attempt -> lastTried.put(attempt.puzzle(), attempt.at()));
        double target = history.rating().value() - COMFORT;
        Map<Theme, Logbook.Tally> tallies = history.byTheme();
        List<Puzzle> unseen = pool.stream()
                .filter(puzzle -> !lastTried.containsKey(puzzle.id()))
                .toList();
        List<Puzzle> shortlist = varied(unseen, history).stream()
                .sorted(Comparator.comparingDouble(
                        puzzle -> Math.abs(puzzle.rating() - target) - WEAK_THEME * weakness(puzzle, tallies)))
                .limit(SHORTLIST)
                .toList();
        if (!shortlist.isEmpty()) return Optional.of(shortlist.get(random.nextInt(shortlist.size())));
        return pool.stream().min(Comparator.comparing(puzzle -> lastTried.getOrDefault(puzzle.id(), Instant.MIN)));
    }

    /** The lowest ratings are mostly draws, so a beginner would meet little else. None comes first or after another. */
    private static List<Puzzle> varied(List<Puzzle> unseen, Logbook history) {
        List<PuzzleAttempt> attempts = history.attempts();
        if (!attempts.isEmpty() && !attempts.get(attempts.size() - 1).themes().contains(Theme.DEFENCE)) return unseen;
        List<Puzzle> wins = unseen.stream()
                .filter(puzzle -> !puzzle.themes().contains(Theme.DEFENCE))
                .toList();
        return wins.isEmpty() ? unseen : wins;
    }

    /** The share of attempts missed in the puzzle's worst theme. */
    private static double weakness(Puzzle puzzle, Map<Theme, Logbook.Tally> tallies) {
        return puzzle.themes().stream()
                .map(tallies::get)
                .filter(Objects::nonNull)
                .mapToDouble(tally -> 1 - tally.share())
                .max()
                .orElse(0);
    }
}
