package org.sanwu.puzzles.training;

import java.time.Instant;
import java.util.Set;
import java.util.TreeSet;
import org.sanwu.db.training.AttemptRow;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

/**
 * One pupil's go at one puzzle.
 *
 * @param puzzle its {@link Puzzle#id()}
 * @param rating the pupil's, afterwards
 */
public record Attempt(String id, Instant at, String puzzle, Set<Theme> themes, Grade grade, Rating rating) {
    public Attempt {
        themes = Set.copyOf(themes);
    }

    static Attempt of(AttemptRow row) {
        return new Attempt(
                row.id(),
                row.at(),
                row.puzzle(),
                Theme.parseAll(row.themes()),
                Grade.valueOf(row.grade()),
                new Rating(row.rating(), row.deviation(), row.volatility()));
    }

    /** The missed attempt once the pupil has found the solution after all. */
    public Attempt corrected() {
        return new Attempt(id, at, puzzle, themes, Grade.CORRECTED, rating);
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
