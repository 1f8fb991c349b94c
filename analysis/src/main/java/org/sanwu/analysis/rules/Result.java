package org.sanwu.analysis.rules;

/** How a finished game ended. */
public enum Result {
    WHITE_WINS,
    BLACK_WINS,
    DRAW;

    public static Result winFor(Side side) {
        return side == Side.WHITE ? WHITE_WINS : BLACK_WINS;
    }
}
