package org.sanwu.analysis.endgames.solver;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.endgames.numbering.SliceIndex;

/** A byte for each slot of an index, in pages so large that the collector never copies them. */
final class Slab {
    private static final int PAGE = (1 << 26) - 64;

    private final byte[][] pages;
    private final int[] pageOf;
    private final int[] starts;

    Slab(SliceIndex index) {
        pageOf = new int[index.slices()];
        starts = new int[index.slices()];
        List<byte[]> full = new ArrayList<>();
        int used = 0;
        for (int slice = 0; slice < starts.length; slice++) {
            int length = padded(index.slots(slice));
            if (used + length > PAGE) {
                full.add(new byte[used]);
                used = 0;
            }
            pageOf[slice] = full.size();
            starts[slice] = used;
            used += length;
        }
        full.add(new byte[used]);
        pages = full.toArray(byte[][]::new);
    }

    /** Slices are read in whole words, and GraphSlides touches the slot after a formation that does not fit. */
    static int padded(int slots) {
        return (slots + 8) & -8;
    }

    byte[] page(int slice) {
        return pages[pageOf[slice]];
    }

    int start(int slice) {
        return starts[slice];
    }
}
