package org.sanwu.puzzles.training;

import java.time.Instant;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Game;
import org.sanwu.db.training.AttemptRow;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

/**
 * One pupil's go at one puzzle.
 *
 * @param puzzle its {@link Puzzle#id()}
 * @param rating the pupil's in the puzzle's game, afterwards
 */
public record PuzzleAttempt(String id, Instant at, String puzzle, Set<Theme> themes, Grade grade, Rating rating)
        implements Schedule.Attempt {
    public PuzzleAttempt {
        themes = Set.copyOf(themes);
    }

    static PuzzleAttempt of(AttemptRow row) {
        return new PuzzleAttempt(
                row.id(),
                row.at(),
                row.puzzle(),
                Theme.parseAll(row.themes()),
                Grade.valueOf(row.grade()),
                new Rating(row.rating(), row.deviation(), row.volatility()));
    }

    public Game game() {
        return Stream.of(Game.values())
                .filter(game -> puzzle.startsWith(game.toString()))
                .findFirst()
                .orElseThrow();
    }

    /** The missed attempt once the pupil has found the solution after all. */
    public PuzzleAttempt corrected() {
        return new PuzzleAttempt(id, at, puzzle, themes, Grade.CORRECTED, rating);
    }

    AttemptRow row() {
        return new AttemptRow(
                id,
                at,
                puzzle,
                Theme.join(new TreeSet<>(themes)),
                grade.name(),
                rating.value(),
                rating.deviation(),
                rating.volatility());
    }
}
