package org.sanwu.app.window.puzzles;

import java.util.Optional;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.PuzzleSet;

/** The way from the other tabs to the trainer. */
interface Training {
    /** Goes on with a theme, if any, of this set or else of the present one. */
    void train(Optional<String> setId, Optional<Theme> theme);

    void solve(PuzzleSet set, Puzzle puzzle);
}
