package org.sanwu.analysis.endgames.features;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.packed.PackedPosition;

/** What one side's stones could do if it were their turn to slide. Reused from one position to the next. */
final class Slides {
    /** The patterns that lack one stone, on an empty point. */
    long open;

    /** The patterns that a legal slide forms. */
    long threats;

    boolean swing;
    int mobility;
    int blocked;

    void survey(PackedPosition position, int stones, long bans) {
        Board board = position.board;
        boolean flies = position.rules.flying() && position.phase != Phase.PLACE && Integer.bitCount(stones) == 3;
        long formed = board.formed(stones);
        int movable = 0;
        open = 0;
        threats = 0;
        swing = false;
        mobility = 0;
        for (int targets = position.vacant(); targets != 0; targets &= targets - 1) {
            int to = Integer.numberOfTrailingZeros(targets);
            int origins = flies ? stones : board.neighbours(to) & stones;
            long completed = board.formed(stones | (1 << to)) & ~formed;
            open |= completed;
            for (int rest = completed == 0 ? 0 : origins; rest != 0; rest &= rest - 1) {
                long left = board.patternsThrough(Integer.numberOfTrailingZeros(rest));
                long forms = completed & ~left;
                if ((forms & bans) != 0) {
                    origins ^= Integer.lowestOneBit(rest);
                } else {
                    threats |= forms;
                    swing |= forms != 0 && (formed & left) != 0;
                }
            }
            mobility += Integer.bitCount(origins);
            movable |= origins;
        }
        blocked = Integer.bitCount(stones & ~movable);
    }
}
