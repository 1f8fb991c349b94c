package org.sanwu.puzzles.mining;

import java.util.Locale;

/** Where puzzles are mined from, in the order in which it is done. */
public enum Origin {
    /** Whole games between the computer's players, from the empty board. */
    REAL_GAMES,
    /** The user's own games. */
    GAMES,
    SELF_PLAY,
    /** The tables up to 4v4, or the hits of a query. */
    TABLES;

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
