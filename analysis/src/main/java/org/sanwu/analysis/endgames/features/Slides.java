package org.sanwu.analysis.endgames.features;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.PackedPosition;

/** What one side's stones could do if it were their turn to slide. Reused from one position to the next. */
final class Slides {
    /** The patterns that lack one stone, on an empty point. */
    long open;

    boolean swing;
    int mobility;
    int blocked;

    private final BoardTables tables;

    Slides(Board board) {
        tables = BoardTables.of(board);
    }

    /** The patterns that a legal slide forms. It looks only at the few points that complete one, and changes no field. */
    long threats(PackedPosition position, int stones, long bans) {
        Board board = position.board;
        long threats = 0;
        for (int gaps = tables.gaps(stones, position.vacant()); gaps != 0; gaps &= gaps - 1) {
            int to = Integer.numberOfTrailingZeros(gaps);
            long completed = board.formed(stones | (1 << to)) & board.patternsThrough(to);
            for (int rest = origins(position, stones, to); rest != 0; rest &= rest - 1) {
                long forms = completed & ~board.patternsThrough(Integer.numberOfTrailingZeros(rest));
                if ((forms & bans) == 0) threats |= forms;
            }
        }
        return threats;
    }

    private static int origins(PackedPosition position, int stones, int to) {
        boolean flies = position.rules.flying() && position.phase != Phase.PLACE && Integer.bitCount(stones) == 3;
        return flies ? stones : position.board.neighbours(to) & stones;
    }

    void survey(PackedPosition position, int stones, long bans) {
        Board board = position.board;
        int gaps = tables.gaps(stones, position.vacant());
        long formed = board.formed(stones);
        int movable = 0;
        open = 0;
        swing = false;
        mobility = 0;
        for (int targets = position.vacant(); targets != 0; targets &= targets - 1) {
            int to = Integer.numberOfTrailingZeros(targets);
            int origins = origins(position, stones, to);
            long completed = (gaps & (1 << to)) == 0 ? 0 : board.formed(stones | (1 << to)) & ~formed;
            open |= completed;
            for (int rest = completed == 0 ? 0 : origins; rest != 0; rest &= rest - 1) {
                long left = board.patternsThrough(Integer.numberOfTrailingZeros(rest));
                long forms = completed & ~left;
                if ((forms & bans) != 0) {
                    origins ^= Integer.lowestOneBit(rest);
                } else {
                    swing |= forms != 0 && (formed & left) != 0;
                }
            }
            mobility += Integer.bitCount(origins);
            movable |= origins;
        }
        blocked = Integer.bitCount(stones & ~movable);
    }
}
