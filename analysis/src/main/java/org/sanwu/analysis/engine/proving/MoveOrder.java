package org.sanwu.analysis.engine.proving;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.packed.BoardTables;

/** Lists a position's placements, each ranked by the lines that it builds and spoils. It costs a few table reads. */
final class MoveOrder {
    static final int[] w = {900, 700, 100, 300, 60, 100, 20, 40, 500, 30, 60, 20, 20, 0, 0, 0, 0, 0, 0, 0};

    private final Board board;
    private final BoardTables tables;

    MoveOrder(Board board) {
        this.board = board;
        tables = BoardTables.of(board);
    }

    /** Writes the moves without ranks and returns their number. */
    int list(long at, int[] moves) {
        int vacant = Placements.vacant(at);
        int enemy = Placements.enemy(at);
        int closing = enemy == 0 ? 0 : tables.gaps(Placements.own(at), vacant);
        int count = 0;
        if (closing != 0) {
            int takeable = board.takeable(enemy);
            for (int points = closing; points != 0; points &= points - 1) {
                for (int stones = takeable; stones != 0; stones &= stones - 1) {
                    moves[count++] = Placements.move(
                            Integer.numberOfTrailingZeros(points), Integer.numberOfTrailingZeros(stones));
                }
            }
        }
        for (int points = vacant & ~closing; points != 0; points &= points - 1) {
            moves[count++] = Placements.move(Integer.numberOfTrailingZeros(points), Placements.NO_TAKE);
        }
        return count;
    }

    /** Brings the best of the moves from {@code first} on to that place, and returns it without its rank. */
    static int next(int[] moves, int first, int count) {
        int best = first;
        for (int i = first + 1; i < count; i++) {
            if (moves[i] > moves[best]) best = i;
        }
        int move = moves[best];
        moves[best] = moves[first];
        return move & ((1 << Placements.MOVE_BITS) - 1);
    }

    /** Writes each move's rank above it. */
    void rank(long at, int[] moves, int count) {
        int own = Placements.own(at);
        int enemy = Placements.enemy(at);
        int grey = Placements.grey(at);
        long ownOnce = tables.once(own);
        long ownTwice = tables.twice(own);
        long enemyOnce = tables.once(enemy);
        long enemyTwice = tables.twice(enemy);
        long clear = ~tables.once(grey);
        long ownBegun = ownOnce & ~ownTwice & ~enemyOnce & clear;
        long enemyBegun = enemyOnce & ~enemyTwice & ~ownOnce & clear;
        long threats = enemyTwice & ~ownOnce & clear;
        long empty = ~ownOnce & ~enemyOnce & clear;

        for (int i = 0; i < count; i++) {
            int to = Placements.to(moves[i]);
            int take = Placements.take(moves[i]);
            long lines = board.patternsThrough(to);
            int built = Long.bitCount(lines & ownBegun);
            int spoilt = Long.bitCount(lines & enemyBegun);
            int rank = w[1] * Long.bitCount(lines & threats)
                    + w[2] * built
                    + w[3] * (built >> 1)
                    + w[4] * spoilt
                    + w[5] * (spoilt >> 1)
                    + w[6] * Long.bitCount(lines & empty)
                    + w[7] * Integer.bitCount(board.neighbours(to) & grey)
                    + w[13] * Long.bitCount(lines & ~clear & ownOnce & ~enemyOnce)
                    + w[14] * Long.bitCount(lines & ~clear & enemyOnce & ~ownOnce)
                    + w[15] * Integer.bitCount(board.neighbours(to))
                    + w[16] * Integer.bitCount(board.neighbours(to) & own)
                    + w[17] * Integer.bitCount(board.neighbours(to) & enemy);
            if (take != Placements.NO_TAKE) {
                long broken = board.patternsThrough(take) & ~lines;
                rank += w[0]
                        + w[8] * Long.bitCount(broken & threats)
                        + w[9] * Long.bitCount(broken & enemyBegun)
                        + w[10] * Long.bitCount(broken & ownTwice)
                        + w[11] * Integer.bitCount(board.neighbours(take) & own)
                        - w[12] * Integer.bitCount(board.neighbours(take) & enemy)
                        + w[19] * Long.bitCount(broken & enemyTwice);
            }
            moves[i] |= rank << Placements.MOVE_BITS;
        }
    }
}
