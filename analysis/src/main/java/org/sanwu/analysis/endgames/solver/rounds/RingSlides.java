package org.sanwu.analysis.endgames.solver.rounds;

import org.sanwu.analysis.endgames.numbering.Kept;
import org.sanwu.analysis.endgames.numbering.SliceIndex;

/** Slides on a ring board, from the tables of its {@link Edges}. */
final class RingSlides extends EdgeSlides {
    private static final Kept<Edges> KEPT = new Kept<>();

    private final Edges edges;

    RingSlides(SliceIndex work) {
        this(work, KEPT.get(() -> new Edges(work.inner().board()), work.inner().board()));
    }

    private RingSlides(SliceIndex work, Edges edges) {
        super(work, edges.ends);
        this.edges = edges;
    }

    @Override
    long within(int points) {
        return ((1L << edges.ends.length) - 1) & ~edges.touching(mover.board().all() & ~points);
    }

    @Override
    public int survey(byte[] open, int start, int[] closers) {
        long[] entries = edges.entries;
        int lowBits = Integer.bitCount(room & 0xff);
        int middleBits = Integer.bitCount(room & 0xff00);
        int lowRow = edges.row(room, 0);
        int count = 0;
        int slot = 0;
        // Slots that differ only in their lowest byte of points are a run, and share the other two entries.
        for (int slots = slotCount; slot < slots; ) {
            int upper = mover.plainStones(slot) >>> lowBits;
            long middle = entries[edges.row(room, 1) + (upper & ((1 << middleBits) - 1))];
            long high = entries[edges.row(room, 2) + (upper >>> middleBits)];
            long leaving = middle ^ high;
            long union = middle | high;
            int row = lowRow - (upper << lowBits);
            int squeezed = mover.plainStones(slot);
            do {
                long low = entries[row + squeezed];
                long slides = (low ^ leaving) & usable;
                open[start + slot] = (byte) Long.bitCount(slides);
                closers[count] = slot;
                count += (int) (-(slides & edges.closing(low | union)) >>> 63);
                squeezed = mover.plainStones(++slot);
            } while (squeezed >>> lowBits == upper);
        }
        return count;
    }

    @Override
    void findSlides(int[] slots, int first, int length, long quiet) {
        long[] entries = edges.entries;
        int lowBits = Integer.bitCount(room & 0xff);
        int lowerBits = Integer.bitCount(room & 0xffff);
        int lowRow = edges.row(room, 0);
        int middleRow = edges.row(room, 1);
        int highRow = edges.row(room, 2);
        for (int i = 0; i < length; i++) {
            int squeezed = mover.plainStones(slots[first + i]);
            long low = entries[lowRow + (squeezed & ((1 << lowBits) - 1))];
            long middle = entries[middleRow + ((squeezed & ((1 << lowerBits) - 1)) >>> lowBits)];
            long high = entries[highRow + (squeezed >>> lowerBits)];
            batch[i] = squeezed;
            batchSlides[i] = (low ^ middle ^ high) & usable & (edges.closing(low | middle | high) ^ quiet);
        }
    }
}
