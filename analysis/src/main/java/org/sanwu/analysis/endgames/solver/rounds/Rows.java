package org.sanwu.analysis.endgames.solver.rounds;

import java.util.List;
import java.util.stream.IntStream;
import org.sanwu.analysis.endgames.numbering.SliceIndex;

/**
 * The positions of one table that are solved together: the ban-free slots of some of its slices.
 *
 * @param slices in ascending order
 */
public record Rows(SliceIndex index, List<Integer> slices) {
    public static Rows all(SliceIndex index) {
        return new Rows(index, IntStream.range(0, index.slices()).boxed().toList());
    }

    long slots() {
        return (long) slices.size() * index.plainSlots();
    }
}
