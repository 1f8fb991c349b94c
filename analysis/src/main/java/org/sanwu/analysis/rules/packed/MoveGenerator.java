package org.sanwu.analysis.rules.packed;

import org.sanwu.analysis.board.Board;

/** Writes a position's legal moves into the caller's buffer. */
public final class MoveGenerator {
    /** Room for any position. A Wu Fu Qi placement that greys six of thirteen stones has 1,716 choices. */
    public static final int MAX_MOVES = 4096;

    private MoveGenerator() {}

    /** Fills {@code moves} from index 0 with {@link PackedMove}s and returns their number, 0 if the game is over. */
    public static int generate(PackedPosition position, long[] moves) {
        if (position.ownCount() <= 2 || position.enemyCount() <= 2) return 0;
        return switch (position.phase) {
            case PLACE -> placements(position, moves);
            case MOVE -> slides(position, moves);
            case TAKE, TAKE2 -> subsets(PackedMove.PASS, position.board.takeable(position.enemy), 1, moves, 0);
        };
    }

    private static int placements(PackedPosition position, long[] moves) {
        Board board = position.board;
        int count = 0;
        for (int rest = position.vacant(); rest != 0; rest &= rest - 1) {
            int to = Integer.numberOfTrailingZeros(rest);
            long move = PackedMove.of(PackedMove.NOWHERE, to, 0);
            long formed = board.formed(position.own | (1 << to)) & board.patternsThrough(to);
            if (formed == 0) {
                moves[count++] = move;
            } else {
                int earned = position.rules.takesForEachPattern() ? Long.bitCount(formed) : 1;
                count = takes(
                        board, move, position.enemy, Math.min(earned, Integer.bitCount(position.enemy)), moves, count);
            }
        }
        return count;
    }

    private static int slides(PackedPosition position, long[] moves) {
        Board board = position.board;
        int vacant = position.vacant();
        boolean flies = position.flies();
        int count = 0;
        for (int stones = position.own; stones != 0; stones &= stones - 1) {
            int from = Integer.numberOfTrailingZeros(stones);
            int others = position.own ^ (1 << from);
            for (int rest = flies ? vacant : board.neighbours(from) & vacant; rest != 0; rest &= rest - 1) {
                int to = Integer.numberOfTrailingZeros(rest);
                long move = PackedMove.of(from, to, 0);
                long formed = board.formed(others | (1 << to)) & board.patternsThrough(to);
                if (formed == 0) moves[count++] = move;
                else if ((formed & position.ownBans) == 0)
                    count = subsets(move, board.takeable(position.enemy), 1, moves, count);
            }
        }
        if (count == 0 && position.rules.hasTakePhases()) moves[count++] = PackedMove.PASS;
        return count;
    }

    /** Adds each set of {@code due} stones that some order of takes allows. Loose stones must go before any other. */
    private static int takes(Board board, long move, int enemy, int due, long[] moves, int start) {
        int loose = enemy & ~board.pointsOf(board.formed(enemy));
        if (Integer.bitCount(loose) >= due) return subsets(move, loose, due, moves, start);
        if (loose != 0) return takes(board, move | loose, enemy ^ loose, due - Integer.bitCount(loose), moves, start);
        int count = start;
        for (int rest = enemy; rest != 0; rest &= rest - 1) {
            int stone = Integer.lowestOneBit(rest);
            int end = takes(board, move | stone, enemy ^ stone, due - 1, moves, count);
            int known = count;
            for (int i = known; i < end; i++) {
                if (!contains(moves, start, known, moves[i])) moves[count++] = moves[i];
            }
        }
        return count;
    }

    private static boolean contains(long[] moves, int from, int to, long move) {
        for (int i = from; i < to; i++) {
            if (moves[i] == move) return true;
        }
        return false;
    }

    private static int subsets(long move, int stones, int size, long[] moves, int start) {
        int count = start;
        if (size == 0) {
            moves[count++] = move;
        } else if (size == 1) {
            for (int rest = stones; rest != 0; rest &= rest - 1) moves[count++] = move | Integer.lowestOneBit(rest);
        } else {
            for (int rest = stones; Integer.bitCount(rest) >= size; rest &= rest - 1) {
                count = subsets(move | Integer.lowestOneBit(rest), rest & (rest - 1), size - 1, moves, count);
            }
        }
        return count;
    }
}
