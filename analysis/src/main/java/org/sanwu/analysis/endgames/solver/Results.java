package org.sanwu.analysis.endgames.solver;

import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.numbering.SliceIndex;

/** The values of a table that is being solved, sliced by the mover as in its file. */
final class Results {
    private final SliceIndex index;
    private final Frontier[] frontiers;
    private final Slab low;
    private final byte[] @Nullable [] high;

    Results(SliceIndex index, int threads) {
        this.index = index;
        frontiers = new Frontier[] {new Frontier(index, threads), new Frontier(index, threads)};
        low = new Slab(index);
        high = new byte[index.slices()][];
    }

    /** Where the positions of this depth wait until the next round stores and un-moves them. */
    Frontier frontier(int depth) {
        return frontiers[depth & 1];
    }

    /** Stores the slice's waiting positions of this depth, writes their slots and returns their number. */
    int store(int slice, int depth, int[] slots) {
        int count = frontier(depth).drain(slice, slots);
        if (count == 0) return 0;
        int code = depth + 1;
        if (code > ValueCode.MAX) throw new ArithmeticException("a depth of " + depth);
        byte[] page = low.page(slice);
        int start = low.start(slice);
        for (int i = 0; i < count; i++) {
            assert page[start + slots[i]] == 0 : "a position decided twice";
            page[start + slots[i]] = (byte) code;
        }
        if (code > 255) {
            byte[] upper = high[slice];
            if (upper == null) upper = new byte[index.slots(slice)];
            for (int i = 0; i < count; i++) upper[slots[i]] = (byte) (code >>> 8);
            high[slice] = upper;
        }
        return count;
    }

    SliceCodes codes(int slice) {
        return new SliceCodes(low.page(slice), low.start(slice), high[slice]);
    }
}
