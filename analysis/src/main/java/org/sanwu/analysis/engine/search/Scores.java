package org.sanwu.analysis.engine.search;

import org.sanwu.analysis.tablebase.Value;

/**
 * The search's scale, for the side to move. An estimate counts a stone as about 100. A proved win is {@link #WON} less
 * its plies, and a proved loss the negative of that, so no estimate can be mistaken for either.
 */
final class Scores {
    static final int WON = 30_000;
    static final int INFINITE = WON + 1;
    static final int MAX_ESTIMATE = 20_000;
    static final int UNKNOWN = Integer.MIN_VALUE;

    private Scores() {}

    static int of(Value value) {
        return switch (value.outcome()) {
            case WIN -> WON - value.plies();
            case DRAW -> 0;
            case LOSS -> value.plies() - WON;
        };
    }

    /** The value of a score that is known to be exact. */
    static Value value(int score) {
        if (score == 0) return Value.DRAW;
        return score > 0 ? Value.win(plies(score)) : Value.loss(plies(score));
    }

    static boolean isDecisive(int score) {
        return Math.abs(score) > MAX_ESTIMATE;
    }

    static int plies(int decisive) {
        return WON - Math.abs(decisive);
    }

    /** The same result seen from this many plies earlier. */
    static int earlier(int score, int plies) {
        return isDecisive(score) ? score - Integer.signum(score) * plies : score;
    }
}
