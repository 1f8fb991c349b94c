package org.sanwu.analysis.endgames.numbering;

import org.sanwu.analysis.board.Board;

/** Drops the bans that cannot matter, whatever the enemy does, so that fewer formations need a slot. */
final class LiveBans {
    private LiveBans() {}

    /** Those of the patterns that one slide might form. */
    static long withinOneSlide(Board board, int stones, long patterns) {
        long live = 0;
        for (long rest = patterns; rest != 0; rest &= rest - 1) {
            long pattern = Long.lowestOneBit(rest);
            int points = board.pointsOf(pattern);
            int holes = points & ~stones;
            if (Integer.bitCount(holes) == 1 && (around(board, holes) & stones & ~points) != 0) live |= pattern;
        }
        return live;
    }

    /** Those of the patterns that two slides might form. Keeping one too many costs time but no accuracy. */
    static long withinTwoSlides(Board board, int stones, long patterns) {
        long live = 0;
        for (long rest = patterns; rest != 0; rest &= rest - 1) {
            long pattern = Long.lowestOneBit(rest);
            int points = board.pointsOf(pattern);
            int holes = points & ~stones;
            int reach = around(board, stones & ~points);
            if (Integer.bitCount(holes) == 1) reach |= around(board, reach);
            if (Integer.bitCount(holes) <= 2 && (holes & ~reach) == 0) live |= pattern;
        }
        return live;
    }

    private static int around(Board board, int points) {
        int neighbours = 0;
        for (int rest = points; rest != 0; rest &= rest - 1) {
            neighbours |= board.neighbours(Integer.numberOfTrailingZeros(rest));
        }
        return neighbours;
    }
}
