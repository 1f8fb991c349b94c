package org.sanwu.puzzles.training;

/** How an attempt at a puzzle went. */
public enum Grade {
    SOLVED(1),
    /** Solved with no mistake after a hint at the theme or the stone. */
    HINTED(0.5),
    /** Solved after a mistake, or after being shown a move. */
    CORRECTED(0),
    MISSED(0);

    private final double score;

    Grade(double score) {
        this.score = score;
    }

    double score() {
        return score;
    }
}
