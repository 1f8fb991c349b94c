package org.sanwu.puzzles.training;

import java.time.Instant;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.sanwu.analysis.rules.Game;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

/** Chooses the next puzzle. */
public final class Coach {
    /** The choice is among the next so many new puzzles of the set. */
    private static final int SHORTLIST = 8;
    /** A new pupil gets so many in the set's own order, whatever their themes. */
    private static final int WARM_UP = 4;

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

    /**
     * A review that is due; else the next new puzzle in the pool's order that is not below what the pupil has shown, weak
     * themes first and no theme twice running; else the one longest unseen.
     */
    public static Optional<Puzzle> next(List<Puzzle> pool, Logbook history, Instant now) {
        List<Puzzle> due = due(pool, history, now);
        if (!due.isEmpty()) return Optional.of(due.get(0));
        Map<String, Instant> lastTried = new HashMap<>();
        history.attempts().forEach(attempt -> lastTried.put(attempt.puzzle(), attempt.at()));
        List<Puzzle> unseen = pool.stream()
                .filter(puzzle -> !lastTried.containsKey(puzzle.id()))
                .toList();
        if (unseen.isEmpty())
            return pool.stream().min(Comparator.comparing(puzzle -> lastTried.getOrDefault(puzzle.id(), Instant.MIN)));
        Map<Theme, Logbook.Tally> tallies = history.byTheme();
        return shortlist(varied(unseen, history), history).stream()
                .min(Comparator.comparing((Puzzle puzzle) -> repeatsTheme(puzzle, history))
                        .thenComparing(puzzle -> !isWeak(puzzle, tallies)));
    }

    /** A pupil who has outgrown the pool gets its hardest. */
    private static List<Puzzle> shortlist(List<Puzzle> unseen, Logbook history) {
        Map<Game, Double> shown = new EnumMap<>(Game.class);
        history.games()
                .forEach(game -> shown.put(game, history.in(game).rating().atLeast()));
        List<Puzzle> worthy = unseen.stream()
                .filter(puzzle -> puzzle.rating()
                        >= shown.getOrDefault(puzzle.position().rules().game(), 0.0))
                .limit(SHORTLIST)
                .toList();
        return worthy.isEmpty()
                ? unseen.stream()
                        .sorted(Comparator.comparingInt(puzzle -> -puzzle.rating()))
                        .limit(SHORTLIST)
                        .toList()
                : worthy;
    }

    private static boolean repeatsTheme(Puzzle puzzle, Logbook history) {
        return history.attempts().size() >= WARM_UP
                && history.last().themes().stream().sorted().findFirst().equals(puzzle.mainTheme());
    }

    /** The easiest endgames are mostly draws, so a beginner would meet little else. None comes first or after another. */
    private static List<Puzzle> varied(List<Puzzle> unseen, Logbook history) {
        if (!history.attempts().isEmpty() && !history.last().themes().contains(Theme.DEFENCE)) return unseen;
        List<Puzzle> wins = unseen.stream()
                .filter(puzzle -> !puzzle.themes().contains(Theme.DEFENCE))
                .toList();
        return wins.isEmpty() ? unseen : wins;
    }

    /** Whether most attempts at its main theme have been missed. */
    private static boolean isWeak(Puzzle puzzle, Map<Theme, Logbook.Tally> tallies) {
        return puzzle.mainTheme()
                .map(tallies::get)
                .filter(tally -> tally.share() < 0.5)
                .isPresent();
    }
}
