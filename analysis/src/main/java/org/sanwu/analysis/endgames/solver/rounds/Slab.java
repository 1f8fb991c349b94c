package org.sanwu.analysis.endgames.solver.rounds;

import java.util.Arrays;
import java.util.List;

/** A byte for each slot of some rows, in pages so large that the collector never copies them. */
final class Slab {
    // Nor does it move them to close gaps, so a small heap gets small pages.
    private static final int PAGE = (int) Math.max(
                    1 << 22,
                    Math.min(1 << 26, Long.highestOneBit(Runtime.getRuntime().maxMemory() / 128)))
            - 64;

    private final byte[][] pages;
    private final int[] pageOf;
    private final int[] starts;

    Slab(Rows rows) {
        int length = padded(rows.index().plainSlots());
        int perPage = PAGE / length;
        List<Integer> slices = rows.slices();
        pages = new byte[(slices.size() + perPage - 1) / perPage][];
        Arrays.setAll(pages, page -> new byte[length * Math.min(perPage, slices.size() - page * perPage)]);
        pageOf = new int[rows.index().slices()];
        starts = new int[pageOf.length];
        for (int row = 0; row < slices.size(); row++) {
            pageOf[slices.get(row)] = row / perPage;
            starts[slices.get(row)] = row % perPage * length;
        }
    }

    /** Slices are read in whole words. */
    static int padded(int slots) {
        return (slots + 7) & -8;
    }

    byte[] page(int slice) {
        return pages[pageOf[slice]];
    }

    int start(int slice) {
        return starts[slice];
    }
}
