package org.sanwu.analysis.studies.pgn;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.notation.NotationFault;

/**
 * One item of move text, between two offsets.
 *
 * @param from the origin of a slide, as {@link #lettered} or a point's number, or {@link #NONE}
 * @param value the target of a move, the stone of a take, or the number of a move or glyph
 */
record Token(Kind kind, int start, int end, int from, int value) {
    static final int NONE = -1;
    private static final int LETTERED = 1 << 20;

    enum Kind {
        MOVE,
        TAKE,
        PASS,
        NUMBER,
        GLYPH,
        /** Its offsets leave out the braces. */
        COMMENT,
        OPEN,
        CLOSE,
        RESULT,
        /** What other programs write among their moves, and means nothing to us. */
        NOISE,
        UNCLOSED_COMMENT,
        UNKNOWN
    }

    static Token of(Kind kind, int start, int end) {
        return new Token(kind, start, end, NONE, NONE);
    }

    static int lettered(char file, char rank) {
        return LETTERED | file << 8 | rank;
    }

    boolean isLettered() {
        return (kind == Kind.MOVE || kind == Kind.TAKE) && value >= LETTERED;
    }

    /** The point with this code; PlayOK numbers the 24 points from 1 in reading order. */
    static Point point(Board board, int code) {
        if (code < LETTERED) {
            if (board.size() == 24 && code >= 1 && code <= 24) return board.point(code - 1);
            throw NotationFault.UNKNOWN_POINT.exception(String.valueOf(code));
        }
        char file = (char) (code >> 8 & 0xFF);
        char rank = (char) (code & 0xFF);
        for (Point point : board.points()) {
            if (point.file() == file - 'a' && point.rank() == rank - '1') return point;
        }
        throw NotationFault.UNKNOWN_POINT.exception("" + file + rank);
    }
}
