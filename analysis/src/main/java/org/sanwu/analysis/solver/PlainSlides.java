package org.sanwu.analysis.solver;

import org.sanwu.analysis.slices.Bits;
import org.sanwu.analysis.slices.Formations;
import org.sanwu.analysis.slices.Ranking;
import org.sanwu.analysis.slices.SliceIndex;

/** Slides without bans or flights, by arithmetic. A formation is "squeezed" when numbered among the free points. */
final class PlainSlides implements Slides {
    private static final int BATCH = 256;

    private final SliceIndex index;
    private final Formations mover;
    private final int size;
    private final Edges edges;
    private final int[] squeezedEnds = new int[64];
    private final int[] batch = new int[BATCH];
    private final long[] batchSlides = new long[BATCH];
    private final int[] before = new int[BATCH * 40 + 8];
    private final PlainTakes takes;
    private int room;
    private long usable;

    PlainSlides(SliceIndex index, Edges edges) {
        this.index = index;
        this.edges = edges;
        mover = index.inner();
        size = mover.size();
        takes = new PlainTakes(index);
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
        int count = 0;
        for (int slot = 0, slots = index.plainSlots(); slot < slots; slot++) {
            int stones = Bits.expand(mover.plainStones(slot), room);
            long slides = edges.leaving(stones) & usable;
            open[start + slot] = (byte) Long.bitCount(slides);
            closers[count] = slot;
            count += (int) (-(slides & edges.closing(stones)) >>> 63);
        }
        return count;
    }

    @Override
    public void bestTakes(int[] closers, int count, SmallerTables smaller, int[] codes) {
        takes.best(room, closers, count, smaller.afterTake(), codes);
    }

    // Short loops over a batch, one stage each: the processor overlaps their reads and has few branches to guess.
    @Override
    public int unmove(int[] slots, int count, boolean taking, boolean lost, byte[] open, int start, int[] decided) {
        int found = 0;
        for (int first = 0; first < count; first += BATCH) {
            int length = Math.min(BATCH, count - first);
            findSlides(slots, first, length, taking ? 0 : -1L);
            int predecessors = slideBack(length);
            found = lost
                    ? win(predecessors, open, start, decided, found)
                    : countDown(predecessors, open, start, decided, found);
        }
        for (int i = 0; i < found; i++) decided[i] = Ranking.rank(size, Bits.expand(decided[i], room));
        return found;
    }

    private void findSlides(int[] slots, int first, int length, long quiet) {
        for (int i = 0; i < length; i++) {
            int squeezed = mover.plainStones(slots[first + i]);
            int stones = Bits.expand(squeezed, room);
            batch[i] = squeezed;
            batchSlides[i] = edges.leaving(stones) & usable & (edges.closing(stones) ^ quiet);
        }
    }

    private int slideBack(int length) {
        int[] ends = squeezedEnds;
        int[] out = before;
        int count = 0;
        for (int i = 0; i < length; i++) {
            int squeezed = batch[i];
            long rest = batchSlides[i];
            int at = count;
            count += Long.bitCount(rest);
            do {
                out[at] = squeezed ^ ends[Long.numberOfTrailingZeros(rest) & 63];
                rest &= rest - 1;
                out[at + 1] = squeezed ^ ends[Long.numberOfTrailingZeros(rest) & 63];
                rest &= rest - 1;
                out[at + 2] = squeezed ^ ends[Long.numberOfTrailingZeros(rest) & 63];
                rest &= rest - 1;
                out[at + 3] = squeezed ^ ends[Long.numberOfTrailingZeros(rest) & 63];
                rest &= rest - 1;
                at += 4;
            } while (rest != 0);
        }
        return count;
    }

    private int win(int predecessors, byte[] open, int start, int[] decided, int known) {
        int found = known;
        for (int i = 0; i < predecessors; i++) {
            int squeezed = before[i];
            int at = start + Ranking.rank(size, squeezed);
            decided[found] = squeezed;
            found += -open[at] >>> 31;
            open[at] = WON;
        }
        return found;
    }

    private int countDown(int predecessors, byte[] open, int start, int[] decided, int known) {
        int found = known;
        for (int i = 0; i < predecessors; i++) {
            int squeezed = before[i];
            int at = start + Ranking.rank(size, squeezed);
            int left = open[at] - 1;
            open[at] = (byte) left;
            decided[found] = squeezed;
            found += ((left & 255) - 1) >>> 31;
        }
        return found;
    }
}
