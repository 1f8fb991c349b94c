package org.sanwu.analysis.endgames.files;

import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;

/** A value after placing as a small number: 0 for a draw, else plies + 1. So wins are even and losses odd. */
public final class ValueCode {
    public static final int DRAW = 0;
    public static final int UNKNOWN = -1;

    /** Results without a length, which only a search's leaves meet. */
    public static final int SOME_WIN = -2;

    public static final int SOME_LOSS = -3;

    /** The greatest code that a table file can hold. */
    public static final int MAX = 0xffff;

    private ValueCode() {}

    /** The code of any value but a win in 0, which has none. */
    public static int of(Value value) {
        return value.outcome() == Outcome.DRAW ? DRAW : value.plies() + 1;
    }

    public static int of(Outcome outcome) {
        return outcome == Outcome.DRAW ? DRAW : outcome == Outcome.WIN ? SOME_WIN : SOME_LOSS;
    }

    public static Value value(int code) {
        if (code < 0) throw new IllegalArgumentException("an unknown value");
        if (code == DRAW) return Value.DRAW;
        return isWin(code) ? Value.win(plies(code)) : Value.loss(plies(code));
    }

    public static boolean isWin(int code) {
        return code > 0 && (code & 1) == 0;
    }

    public static boolean isLoss(int code) {
        return code > 0 && (code & 1) == 1;
    }

    /** The depth of a win or a loss. */
    public static int plies(int code) {
        return code - 1;
    }

    /** What the move that led to this value is worth to the side that made it. */
    public static int beforeMove(int code) {
        return code > 0 ? code + 1 : code;
    }

    /** The better of two known values for the side to move. */
    public static int better(int first, int second) {
        return merit(first) >= merit(second) ? first : second;
    }

    private static int merit(int code) {
        if (code == DRAW) return 1 << 20;
        return (code & 1) == 1 ? code : (2 << 20) - code;
    }
}
