package org.sanwu.analysis.engine.sparring;

/** How well the computer plays, from weakest to strongest. */
public enum Strength {
    /** Looks at its own move only, and misjudges by more than a stone, so it overlooks threats and takes. */
    BEGINNER(1, 130),
    /** Sees the reply. */
    CASUAL(2, 50),
    /** Sees two moves of each side. */
    CLUB(4, 15),
    /** A full search of a moment, without the tables. */
    EXPERT(0, 0),
    /** Never errs within the tables, and searches longer outside them. */
    MASTER(0, 0),
    /** Never errs in a game that has been solved whole, and elsewhere plays as the master does. */
    PERFECT(0, 0);

    /** Plies, or 0 for a search by nodes. */
    final int depth;

    /** The standard deviation of what is added to each move's score. */
    final int noise;

    Strength(int depth, int noise) {
        this.depth = depth;
        this.noise = noise;
    }
}
