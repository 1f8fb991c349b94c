package org.sanwu.analysis.endgames.solver.rounds;

import org.sanwu.analysis.endgames.files.ValueCode;

/**
 * Orders the enemy's {@link ValueCode}s from its quickest win up to its quickest loss, so that the best move is the
 * greatest. Harm fits a {@code char}, and 0 stands for no move.
 */
public final class Harm {
    /** The greatest code that has a place in the order. */
    public static final int MOST = Short.MAX_VALUE;

    private static final int TOP = 1 << Character.SIZE;
    private static final char[] OF_CODE = new char[MOST + 1];

    static {
        for (int code = 1; code <= MOST; code++) OF_CODE[code] = (char) (ValueCode.isWin(code) ? code : TOP - code);
        OF_CODE[ValueCode.DRAW] = TOP / 2;
    }

    private Harm() {}

    public static char of(int code) {
        return OF_CODE[code];
    }

    /** The enemy's code again. */
    public static int code(int harm) {
        return Math.min(harm, TOP - harm) & MOST;
    }

    /** What the move is worth to the side that makes it. */
    public static int moversCode(int harm) {
        int code = code(harm);
        return code + (-code >>> 31);
    }
}
