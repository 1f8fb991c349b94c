package org.sanwu.analysis.endgames.solver;

import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.endgames.numbering.SliceIndex;

/** Slides on a ring board, by arithmetic. A formation is "squeezed" when numbered among the slice's free points. */
final class RingSlides implements Slides {
    private static final int BATCH = 256;

    private final SliceIndex index;
    private final Formations mover;
    private final int size;
    private final Edges edges;
    private final RingTakes takes;
    private final Counters counters;
    private final int[] squeezedEnds = new int[64];
    private final int[] batch = new int[BATCH];
    private final long[] batchSlides = new long[BATCH];
    private int room;
    private long usable;

    RingSlides(SliceIndex index, Edges edges) {
        this.index = index;
        this.edges = edges;
        mover = index.inner();
        size = mover.size();
        takes = new RingTakes(index);
        counters = new Counters(index.plainSlots());
    }

    @Override
    public void enter(int slice) {
        room = index.outer().room(slice);
        usable = ((1L << edges.ends.length) - 1) & ~edges.touching(mover.board().all() & ~room);
        for (long rest = usable; rest != 0; rest &= rest - 1) {
            int edge = Long.numberOfTrailingZeros(rest);
            squeezedEnds[edge] = Bits.compress(edges.ends[edge], room);
        }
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
        for (int slots = index.plainSlots(); slot < slots; ) {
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
    public void bestTakes(int[] closers, int count, SmallerTables smaller, int[] codes) {
        takes.best(room, closers, count, smaller.afterTake(), codes);
    }

    @Override
    public int unmove(int[] slots, int count, boolean taking, boolean lost, byte[] open, int start, int[] decided) {
        boolean busy = Counters.busy(count, taking, index.plainSlots());
        int found = 0;
        for (int first = 0; first < count; first += BATCH) {
            int length = Math.min(BATCH, count - first);
            findSlides(slots, first, length, taking ? 0 : -1L);
            if (busy) reach(length);
            else found = decide(length, lost, open, start, decided, found);
        }
        if (busy) found = counters.settle(lost, open, start, index.plainSlots(), decided);
        toFormations(decided, found);
        return found;
    }

    private void findSlides(int[] slots, int first, int length, long quiet) {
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

    private void toFormations(int[] slots, int count) {
        for (int i = 0; i < count; i++) slots[i] = Ranking.rank(size, Bits.expand(mover.plainStones(slots[i]), room));
    }
}
