package org.sanwu.puzzles.training;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.sanwu.analysis.rules.Game;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

/** One pupil's attempts, oldest first, and what follows from them. */
public record Logbook(List<PuzzleAttempt> attempts) {
    public static final Logbook EMPTY = new Logbook(List.of());

    /** A puzzle's rating is derived and not earned, so it counts as that of a little-known opponent. */
    private static final double PUZZLE_DEVIATION = 150;

    public Logbook {
        attempts = List.copyOf(attempts);
    }

    /** How many attempts there were, and how many were solved with no help and no mistake. */
    public record Tally(int attempts, int solved) {
        Tally plus(Tally other) {
            return new Tally(attempts + other.attempts, solved + other.solved);
        }

        /** The share that was solved, of a tally that is not empty. */
        public double share() {
            return (double) solved / attempts;
        }

        static Tally of(PuzzleAttempt attempt) {
            return new Tally(1, attempt.grade() == Grade.SOLVED ? 1 : 0);
        }
    }

    /** The attempts in one game. Each game has a rating of its own. */
    public Logbook in(Game game) {
        return new Logbook(
                attempts.stream().filter(attempt -> attempt.game() == game).toList());
    }

    /** The games that have been tried. */
    public List<Game> games() {
        return attempts.stream().map(PuzzleAttempt::game).distinct().sorted().toList();
    }

    /** The rating in the game of the last attempt. */
    public Rating rating() {
        return attempts.isEmpty() ? Rating.START : last().rating();
    }

    /**
     * The attempt that would come next. Only the first at each puzzle moves the rating; it is a rating period of its
     * own, as is each idle day before it.
     */
    public PuzzleAttempt attempt(Puzzle puzzle, Grade grade, Instant now) {
        Instant at = now.truncatedTo(ChronoUnit.MILLIS);
        if (!attempts.isEmpty() && !at.isAfter(last().at())) at = last().at().plusMillis(1);
        Logbook game = in(puzzle.position().rules().game());
        Rating rating = game.rating();
        if (!game.attempts.isEmpty())
            rating = rating.idle(Duration.between(game.last().at(), at).toDays());
        if (attempts.stream().noneMatch(earlier -> earlier.puzzle().equals(puzzle.id())))
            rating = rating.after(List.of(new Rating.Encounter(puzzle.rating(), PUZZLE_DEVIATION, grade.score())));
        return new PuzzleAttempt(UUID.randomUUID().toString(), at, puzzle.id(), puzzle.themes(), grade, rating);
    }

    /** By how much the attempt with this index moved its game's rating; 0 while that was provisional and leapt about. */
    public int gain(int index) {
        PuzzleAttempt attempt = attempts.get(index);
        Rating before =
                new Logbook(attempts.subList(0, index)).in(attempt.game()).rating();
        return before.provisional() || attempt.rating().provisional()
                ? 0
                : attempt.rating().rounded() - before.rounded();
    }

    /** The attempts at each puzzle, by its id. */
    public Map<String, List<PuzzleAttempt>> byPuzzle() {
        return attempts.stream().collect(Collectors.groupingBy(PuzzleAttempt::puzzle));
    }

    public Tally total() {
        return attempts.stream().map(Tally::of).reduce(new Tally(0, 0), Tally::plus);
    }

    public Map<Theme, Tally> byTheme() {
        Map<Theme, Tally> tallies = new EnumMap<>(Theme.class);
        for (PuzzleAttempt attempt : attempts) {
            for (Theme theme : attempt.themes()) tallies.merge(theme, Tally.of(attempt), Tally::plus);
        }
        return tallies;
    }

    /** Of a logbook that is not empty. */
    PuzzleAttempt last() {
        return attempts.get(attempts.size() - 1);
    }
}
