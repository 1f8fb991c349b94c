package org.sanwu.analysis.studies.pgn;

import org.sanwu.analysis.rules.Side;

/**
 * Holds a game's move numbers against its moves. The rules say whose turn it is, so a move that was left out, or a
 * variation in the wrong place, gives every later stone to the other side, and only the numbers show it. People number
 * each pair of moves or each move; a game must keep to one way.
 */
final class NumberFit {
    private boolean inPairs = true;
    private boolean inPairsFromSecond = true;
    private boolean oneByOne = true;
    private boolean givenUp;
    private int firstNumber = Token.NONE;
    private int firstPly;
    private int mainNumber = Token.NONE;
    private int mainPly;

    /**
     * A number as it stands before a move.
     *
     * @param dotted whether it is written as {@code 2...}
     * @param repeated whether the move before it in its line has the same
     */
    record Written(int number, boolean dotted, boolean repeated) {}

    /** Once a side has moved twice or a take stands alone, programs and people count in too many ways. */
    void giveUp() {
        givenUp = true;
    }

    /** Whether this is the first number that does not fit. */
    boolean misfits(Written written, int ply, Side mover, boolean mainLine) {
        if (givenUp || (mainLine && jumps(written.number(), ply))) {
            giveUp();
            return false;
        }
        if (firstNumber == Token.NONE) {
            firstNumber = written.number();
            firstPly = ply;
            inPairsFromSecond = mover == Side.BLACK;
        }
        int plies = ply - firstPly;
        inPairs &= fitsPair(written, plies);
        inPairsFromSecond &= fitsPair(written, plies + 1);
        oneByOne &= written.number() == firstNumber + plies && (!written.dotted() || mover == Side.BLACK);
        givenUp = !inPairs && !inPairsFromSecond && !oneByOne;
        return givenUp;
    }

    private boolean fitsPair(Written written, int plies) {
        if (written.number() != firstNumber + Math.floorDiv(plies, 2)) return false;
        if (plies % 2 == 0) return !written.dotted();
        // Black's move may well open a record under a plain number.
        return written.dotted() || written.repeated() || (inPairsFromSecond && plies == 1);
    }

    /** {@link Doubts} reports that. */
    private boolean jumps(int number, int ply) {
        boolean jumps = mainNumber != Token.NONE && Doubts.isJump(number - mainNumber, ply - mainPly);
        mainNumber = number;
        mainPly = ply;
        return jumps;
    }
}
