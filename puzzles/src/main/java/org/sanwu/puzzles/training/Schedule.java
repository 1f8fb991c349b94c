package org.sanwu.puzzles.training;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Spaced review: a missed puzzle comes back after longer and longer gaps, until it has been solved after each. */
public final class Schedule {
    private static final List<Duration> GAPS = List.of(
            Duration.ofMinutes(10), Duration.ofDays(1), Duration.ofDays(3), Duration.ofDays(7), Duration.ofDays(21));

    /** One go at whatever is reviewed. */
    public interface Attempt {
        Instant at();

        Grade grade();
    }

    private Schedule() {}

    /** When each puzzle under review is due, by its id. */
    public static Map<String, Instant> reviews(Logbook history) {
        Map<String, Instant> reviews = new HashMap<>();
        history.byPuzzle().forEach((puzzle, attempts) -> due(attempts).ifPresent(time -> reviews.put(puzzle, time)));
        return reviews;
    }

    /** When a task is due after these attempts, oldest first. A hint counts as a miss, and solving early proves nothing. */
    public static Optional<Instant> due(List<? extends Attempt> attempts) {
        Instant due = null;
        int step = 0;
        for (Attempt attempt : attempts) {
            if (attempt.grade() != Grade.SOLVED) step = 0;
            else if (due != null && !attempt.at().isBefore(due)) step++;
            else continue;
            due = step < GAPS.size() ? attempt.at().plus(GAPS.get(step)) : null;
        }
        return Optional.ofNullable(due);
    }
}
