package org.sanwu.analysis.engine.proving;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.tablebase.Outcome;

/**
 * What is proved about a position, in 16 bits.
 *
 * <p>A game ends in a win, a loss, or one of three things that the mover may or may not be content with: a draw, a full
 * board, or a position without a table. Each of the eight ways to count those three is a <em>question</em> with a plain
 * yes or no: can the mover force an end that it is content with? Bounds hold in their low byte the questions answered
 * yes, and in their high byte those answered no. So a proof that met no full board holds under every full-board rule, and
 * one that leans on a missing table gives no result.
 */
final class Bounds {
    static final int NONE = 0;
    static final int ALL_QUESTIONS = 0xFF;
    private static final int CONTENT_WITH_DRAW = 0xAA;
    private static final int CONTENT_WITH_FULL_BOARD = 0xCC;
    private static final int CONTENT_WITH_UNKNOWN = 0xF0;

    static final int WIN = end(ALL_QUESTIONS);
    static final int LOSS = end(0);
    static final int DRAW = end(CONTENT_WITH_DRAW);
    static final int FULL_BOARD = end(CONTENT_WITH_FULL_BOARD);
    static final int UNKNOWN = end(CONTENT_WITH_UNKNOWN);

    private static final byte[] OPPOSED = new byte[256];

    static {
        for (int questions = 0; questions < 256; questions++)
            OPPOSED[questions] = (byte) (Integer.reverse(questions) >>> 24);
    }

    private Bounds() {}

    private static int end(int content) {
        return of(content, ALL_QUESTIONS & ~content);
    }

    static int of(int yes, int no) {
        assert (yes & no) == 0;
        return yes | (no << 8);
    }

    static int of(@Nullable Outcome outcome) {
        if (outcome == null) return UNKNOWN;
        return outcome == Outcome.WIN ? WIN : outcome == Outcome.LOSS ? LOSS : DRAW;
    }

    static int yes(int bounds) {
        return bounds & ALL_QUESTIONS;
    }

    static int no(int bounds) {
        return bounds >>> 8;
    }

    /** Those of the questions that the bounds do not answer. */
    static int open(int bounds, int questions) {
        return questions & ~(bounds | (bounds >>> 8));
    }

    /** Whether the bounds answer yes to all the questions. */
    static boolean grants(int bounds, int questions) {
        return (questions & ~bounds) == 0;
    }

    /** The bounds of a choice between two moves. {@link #LOSS} are those of a choice among none. */
    static int either(int one, int other) {
        return of(yes(one | other), no(one & other));
    }

    /** The other side's questions: it is content with just those ends that the mover is not. */
    static int opposed(int questions) {
        return OPPOSED[questions & ALL_QUESTIONS] & ALL_QUESTIONS;
    }

    /** The same knowledge as the other side sees it. */
    static int opposite(int bounds) {
        return opposed(no(bounds)) | (opposed(bounds) << 8);
    }

    /** The questions whose answers give the result, when a full board is worth this to the mover. */
    static int questions(Outcome fullBoard) {
        return forWin(fullBoard) | forDraw(fullBoard);
    }

    private static int forWin(Outcome fullBoard) {
        return ALL_QUESTIONS
                & ~CONTENT_WITH_DRAW
                & (fullBoard == Outcome.WIN ? CONTENT_WITH_FULL_BOARD : ~CONTENT_WITH_FULL_BOARD);
    }

    private static int forDraw(Outcome fullBoard) {
        return CONTENT_WITH_DRAW & (fullBoard == Outcome.LOSS ? ~CONTENT_WITH_FULL_BOARD : CONTENT_WITH_FULL_BOARD);
    }

    /** The result, if the bounds prove one. */
    static Optional<Outcome> outcome(int bounds, Outcome fullBoard) {
        return Arrays.stream(Outcome.values())
                .filter(outcome -> (proving(outcome, fullBoard) & ~bounds) == 0)
                .findFirst();
    }

    /** The answers that make up a result: they hold whatever the missing tables say. */
    static int proving(Outcome outcome, Outcome fullBoard) {
        int questions = questions(fullBoard);
        return of(outcome) & (questions | (questions << 8));
    }
}
