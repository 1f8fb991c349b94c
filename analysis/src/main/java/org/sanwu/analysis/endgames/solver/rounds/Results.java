package org.sanwu.analysis.endgames.solver.rounds;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.numbering.SliceIndex;

/** The values of a table that is being solved, sliced by the mover as in its file. */
final class Results {
    private final SliceIndex index;
    private final Frontier[] frontiers;
    private final Slab low;
    private final byte[] @Nullable [] high;

    Results(Rows rows, int threads) {
        index = rows.index();
        frontiers = new Frontier[] {new Frontier(rows, threads), new Frontier(rows, threads)};
        low = new Slab(rows);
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
        if (code > Harm.MOST) throw new ArithmeticException("a depth of " + depth);
        byte[] page = low.page(slice);
        int start = low.start(slice);
        for (int i = 0; i < count; i++) {
            assert page[start + slots[i]] == 0 : "a position decided twice";
            page[start + slots[i]] = (byte) code;
        }
        if (code > 255) {
            byte[] upper = high[slice];
            if (upper == null) upper = new byte[index.plainSlots()];
            for (int i = 0; i < count; i++) upper[slots[i]] = (byte) (code >>> 8);
            high[slice] = upper;
        }
        return count;
    }

    /** The codes of each slice, without the frontiers, so that those can be freed. */
    IntFunction<SliceCodes> codes() {
        Slab lowBytes = low;
        byte[] @Nullable [] highBytes = high;
        return slice -> new SliceCodes(lowBytes.page(slice), lowBytes.start(slice), highBytes[slice]);
    }
}
