package org.sanwu.analysis.engine.search;

import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;

/**
 * The search's scale, for the side to move. An estimate counts a stone as about 100. A proved win is {@link #WON} less
 * its plies, and a proved loss the negative of that, so no estimate can be mistaken for either.
 */
final class Scores {
    static final int WON = 30_000;
    static final int INFINITE = WON + 1;
    static final int MAX_ESTIMATE = 20_000;
    /** A win of unknown length counts as longer than any whose length is known. */
    static final int SOME_WIN = WON - 5_000;

    static final int UNKNOWN = Integer.MIN_VALUE;

    private Scores() {}

    static int of(Proof proof) {
        return ((int) proof.advantage()) * (proof.length() == Proof.Length.UNKNOWN ? SOME_WIN : WON - proof.plies());
    }

    /** The proof in a score that is a draw's or decisive. */
    static Proof proof(Position position, int score, boolean shortest) {
        Outcome outcome = score > 0 ? Outcome.WIN : score < 0 ? Outcome.LOSS : Outcome.DRAW;
        if (score == 0 || lacksLength(score)) return Proof.of(position, outcome);
        Value value = new Value(outcome, plies(score));
        return shortest ? Proof.of(position, value) : Proof.atMost(position, value);
    }

    static boolean lacksLength(int score) {
        return isDecisive(score) && Math.abs(score) <= SOME_WIN;
    }

    static boolean isDecisive(int score) {
        return Math.abs(score) > MAX_ESTIMATE;
    }

    static int plies(int decisive) {
        return WON - Math.abs(decisive);
    }

    /** The same result seen from this many plies earlier. */
    static int earlier(int score, int plies) {
        return Math.abs(score) > SOME_WIN ? score - Integer.signum(score) * plies : score;
    }
}
