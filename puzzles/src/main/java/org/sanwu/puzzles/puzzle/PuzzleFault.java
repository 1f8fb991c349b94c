package org.sanwu.puzzles.puzzle;

import org.sanwu.analysis.fault.Reason;

/** Why something is no puzzle. Each constant lists its details. */
public enum PuzzleFault implements Reason {
    /** The text, the most moves. */
    GOAL,
    /** The text, the known themes. */
    THEME,
    /** The theme, the rules. */
    THEME_NOT_IN_GAME,
    GAME_OVER,
    /** A plain win or a draw is asked of a position whose result cannot be proved. */
    NEEDS_TABLE,
    NEEDS_LENGTH,

    /** The tables call the position lost, or no win was found beyond them. */
    NO_GOAL
}
