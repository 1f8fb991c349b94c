package org.sanwu.analysis.endgames.files;

import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.sanwu.analysis.endgames.numbering.SliceIndex;

/** Counts the ban-free classes and placements of each value as slices go by. */
final class Tally {
    private final SliceIndex index;
    private long[] classes = new long[256];
    private long[] placements = new long[256];

    // Four counters for each code, so that a run of equal values does not wait on one of them.
    private int[] counts = new int[4 * 256];

    /** The range of depths since {@link #startBlock}; {@code greatest} is -1 while there are only draws. */
    int least;

    int greatest;

    Tally(SliceIndex index) {
        this.index = index;
    }

    void startBlock() {
        least = ValueCode.MAX;
        greatest = -1;
    }

    void add(int slice, SliceCodes codes) {
        if (slice >= index.outer().plainClasses()) return;
        int slots = index.plainSlots();
        int limit = 256;
        for (int slot = 0; codes.high != null && slot < slots; slot++) limit = Math.max(limit, codes.get(slot) + 1);
        grow(limit);
        int[] seen = counts;
        for (int slot = 0; slot < slots; slot++) seen[(codes.get(slot) << 2) | (slot & 3)]++;
        int symmetries = index.symmetries(slice);
        long weight = index.outer().board().symmetries().size() / (Integer.bitCount(symmetries) + 1);
        for (int code = 0; code < limit; code++) {
            int count = seen[4 * code] + seen[4 * code + 1] + seen[4 * code + 2] + seen[4 * code + 3];
            if (count == 0) continue;
            classes[code] += count;
            placements[code] += count * weight;
            if (code == ValueCode.DRAW) continue;
            least = Math.min(least, ValueCode.plies(code));
            greatest = Math.max(greatest, ValueCode.plies(code));
        }
        Arrays.fill(seen, 0, 4 * limit, 0);
        for (int slot = 0; symmetries != 0 && slot < slots; slot++) {
            classes[codes.get(slot)] -= index.isLive(slice, slot) ? 0 : 1;
        }
    }

    private void grow(int limit) {
        if (limit <= classes.length) return;
        classes = Arrays.copyOf(classes, limit);
        placements = Arrays.copyOf(placements, limit);
        counts = new int[4 * limit];
    }

    /** Writes the sum of several tallies: code, classes and placements for each value that occurs. */
    static void write(List<Tally> tallies, DataOutput out) throws IOException {
        int limit =
                tallies.stream().mapToInt(tally -> tally.classes.length).max().orElse(0);
        tallies.forEach(tally -> tally.grow(limit));
        for (int code = 0; code < limit; code++) {
            long allClasses = 0;
            long allPlacements = 0;
            for (Tally tally : tallies) {
                allClasses += tally.classes[code];
                allPlacements += tally.placements[code];
            }
            if (allPlacements == 0) continue;
            out.writeChar(code);
            out.writeLong(allClasses);
            out.writeLong(allPlacements);
        }
    }
}
