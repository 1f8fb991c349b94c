package org.sanwu.analysis.endgames.solver.rounds;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.SliceIndex;

/** Slides on the grid. Edge <i>p</i> leads from point <i>p</i> to the right, and edge 32 + <i>p</i> down. */
public final class GridSlides extends EdgeSlides {
    private static final Board GRID = Board.GRID;
    private static final int DOWN = 32;
    private static final int WIDTH = 5;
    private static final int[] ENDS = new int[Long.SIZE];
    private static final long EDGES;

    static {
        long edges = 0;
        for (int edge = 0; edge < ENDS.length; edge++) {
            int point = edge % DOWN;
            int next = point + (edge < DOWN ? 1 : WIDTH);
            if (next >= GRID.size() || (GRID.neighbours(point) & (1 << next)) == 0) continue;
            ENDS[edge] = (1 << point) | (1 << next);
            edges |= 1L << edge;
        }
        EDGES = edges;
    }

    GridSlides(SliceIndex work) {
        super(work, ENDS);
    }

    /** How many slides the stones have among the points of {@code room}, bans aside. */
    public static int count(int stones, int room) {
        return Long.bitCount(leaving(stones) & startingAt(room) & endingAt(room) & EDGES);
    }

    private static long startingAt(int points) {
        return points | ((long) points << DOWN);
    }

    private static long endingAt(int points) {
        return (points >>> 1) | ((long) (points >>> WIDTH) << DOWN);
    }

    private static long leaving(int stones) {
        return startingAt(stones) ^ endingAt(stones);
    }

    /** The edges at the stones that stand in a pattern. */
    private static long closing(int stones) {
        int inPatterns = GRID.pointsOf(GRID.formed(stones));
        return startingAt(inPatterns) | endingAt(inPatterns);
    }

    @Override
    long within(int points) {
        return startingAt(points) & endingAt(points) & EDGES;
    }

    @Override
    public int survey(byte[] open, int start, int[] closers) {
        int count = 0;
        for (int slot = 0; slot < slotCount; slot++) {
            int stones = Bits.expand(mover.plainStones(slot), room);
            long slides = leaving(stones) & usable;
            open[start + slot] = (byte) Long.bitCount(slides);
            if ((slides & closing(stones)) != 0) closers[count++] = slot;
        }
        return count;
    }

    @Override
    void findSlides(int[] slots, int first, int length, long quiet) {
        for (int i = 0; i < length; i++) {
            batch[i] = mover.plainStones(slots[first + i]);
            int stones = Bits.expand(batch[i], room);
            batchSlides[i] = leaving(stones) & usable & (closing(stones) ^ quiet);
        }
    }
}
