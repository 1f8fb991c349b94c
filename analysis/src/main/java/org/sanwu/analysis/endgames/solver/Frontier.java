package org.sanwu.analysis.endgames.solver;

import java.util.Arrays;
import org.sanwu.analysis.endgames.numbering.SliceIndex;

/**
 * The positions of a table that were decided in one round, a bit each. Deciding is the solver's only scattered write,
 * and a bitmap keeps it in the cache. Threads write to separate lanes, which the reader merges.
 */
final class Frontier {
    static final int MOST_LANES = 4;

    private final int[] firstWords;
    private final long[][] lanes;
    private final boolean[][] touched;

    Frontier(SliceIndex index, int threads) {
        firstWords = new int[index.slices() + 1];
        for (int slice = 0; slice < index.slices(); slice++) {
            firstWords[slice + 1] = Math.addExact(firstWords[slice], (index.slots(slice) + 63) / 64);
        }
        lanes = new long[Math.min(threads, MOST_LANES)][firstWords[index.slices()]];
        touched = new boolean[lanes.length][index.slices()];
    }

    /** Adds positions given as {@code slice << 32 | slot}. */
    void add(int worker, long[] positions, int count) {
        long[] bits = lanes[worker % lanes.length];
        boolean[] slices = touched[worker % lanes.length];
        synchronized (bits) {
            for (int i = 0; i < count; i++) {
                long position = positions[i];
                int slice = (int) (position >>> 32);
                assert firstWords[slice] + ((int) position >>> 6) < firstWords[slice + 1] : "a slot beyond its slice";
                slices[slice] = true;
                bits[firstWords[slice] + ((int) position >>> 6)] |= 1L << position;
            }
        }
    }

    /** Takes a slice's slots out, in ascending order, and returns their number.  */
    int drain(int slice, int[] slots) {
        int first = firstWords[slice];
        int end = firstWords[slice + 1];
        long[] merged = null;
        for (int lane = 0; lane < lanes.length; lane++) {
            if (!touched[lane][slice]) continue;
            touched[lane][slice] = false;
            long[] bits = lanes[lane];
            if (merged == null) {
                merged = bits;
            } else {
                for (int word = first; word < end; word++) merged[word] |= bits[word];
                Arrays.fill(bits, first, end, 0);
            }
        }
        if (merged == null) return 0;
        int count = 0;
        for (int word = first; word < end; word++) {
            long rest = merged[word];
            if (rest == 0) continue;
            merged[word] = 0;
            count = BitScan.append(rest, (word - first) << 6, slots, count);
        }
        return count;
    }
}
