package org.sanwu.analysis.endgames.solver.rounds;

import java.util.Arrays;
import org.sanwu.analysis.endgames.numbering.BitScan;

/**
 * The positions of a table that were decided in one round, a bit each. Deciding is the solver's only scattered write,
 * and a bitmap keeps it in the cache. Threads write to separate lanes, which the reader merges.
 */
public final class Frontier {
    public static final int MOST_LANES = 4;

    private final int words;
    private final int[] firstWords;
    private final long[][] lanes;
    private final boolean[][] touched;

    Frontier(Rows rows, int threads) {
        words = (rows.index().plainSlots() + 63) / 64;
        firstWords = new int[rows.index().slices()];
        for (int row = 0; row < rows.slices().size(); row++)
            firstWords[rows.slices().get(row)] = row * words;
        lanes = new long[Math.min(threads, MOST_LANES)]
                [Math.multiplyExact(rows.slices().size(), words)];
        touched = new boolean[lanes.length][firstWords.length];
    }

    /** Adds positions given as {@code slice << 32 | slot}. */
    void add(int worker, long[] positions, int count) {
        long[] bits = lanes[worker % lanes.length];
        boolean[] slices = touched[worker % lanes.length];
        synchronized (bits) {
            for (int i = 0; i < count; i++) {
                long position = positions[i];
                int slice = (int) (position >>> 32);
                assert (int) position >>> 6 < words : "a slot beyond its slice";
                slices[slice] = true;
                bits[firstWords[slice] + ((int) position >>> 6)] |= 1L << position;
            }
        }
    }

    /** Takes a slice's slots out, in ascending order, and returns their number.  */
    int drain(int slice, int[] slots) {
        int first = firstWords[slice];
        int end = first + words;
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
