package org.sanwu.analysis.endgames.solver.rounds;

import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.endgames.numbering.SliceIndex;

/**
 * Slides as a set of the board's edges, found by arithmetic. A formation is "squeezed" when numbered among the slice's
 * free points.
 */
abstract class EdgeSlides implements Slides {
    private static final int BATCH = 256;

    final Formations mover;
    final int slotCount;
    final int[] batch = new int[BATCH];
    final long[] batchSlides = new long[BATCH];
    int room;

    /** The edges that the waiting side leaves free. */
    long usable;

    private final int size;
    private final int[] edgeEnds;
    private final int[] squeezedEnds = new int[Long.SIZE];
    private final Counters counters;

    /** {@code edgeEnds} has the two points of each edge, and 0 for a number that no edge has. */
    EdgeSlides(SliceIndex work, int[] edgeEnds) {
        this.edgeEnds = edgeEnds;
        mover = work.inner();
        size = mover.size();
        slotCount = work.plainSlots();
        counters = new Counters(slotCount);
    }

    /** The edges with both ends among the points. */
    abstract long within(int points);

    /** Fills the batch with the slots' squeezed stones and the slides into them: with -1 the quiet ones, with 0 the rest. */
    abstract void findSlides(int[] slots, int first, int length, long quiet);

    @Override
    public void enter(int free) {
        room = free;
        usable = within(room);
        for (long rest = usable; rest != 0; rest &= rest - 1) {
            int edge = Long.numberOfTrailingZeros(rest);
            squeezedEnds[edge] = Bits.compress(edgeEnds[edge], room);
        }
    }

    @Override
    public int unmove(int[] slots, int count, boolean taking, boolean lost, byte[] open, int start, int[] decided) {
        boolean busy = Counters.busy(count, taking, slotCount);
        int found = 0;
        for (int first = 0; first < count; first += BATCH) {
            int length = Math.min(BATCH, count - first);
            findSlides(slots, first, length, taking ? 0 : -1L);
            if (busy) reach(length);
            else found = decide(length, lost, open, start, decided, found);
        }
        if (busy) found = counters.settle(lost, open, start, slotCount, decided);
        return found;
    }

    private void reach(int length) {
        byte[] bytes = counters.reached;
        int[] ends = squeezedEnds;
        int stones = size;
        for (int i = 0; i < length; i++) {
            int squeezed = batch[i];
            for (long rest = batchSlides[i]; rest != 0; rest &= rest - 1) {
                bytes[Ranking.rank(stones, squeezed ^ ends[Long.numberOfTrailingZeros(rest)])]++;
            }
        }
    }

    private int decide(int length, boolean lost, byte[] open, int start, int[] decided, int known) {
        int found = known;
        for (int i = 0; i < length; i++) {
            for (long rest = batchSlides[i]; rest != 0; rest &= rest - 1) {
                int slot = Ranking.rank(size, batch[i] ^ squeezedEnds[Long.numberOfTrailingZeros(rest)]);
                if (Counters.decides(open, start + slot, lost)) decided[found++] = slot;
            }
        }
        return found;
    }
}
