package org.sanwu.analysis.endgames.solver.rounds;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;
import java.util.TreeSet;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.files.Zugzwangs;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.work.Crew;

/** Collects mutual zugzwangs once the rounds are over. One for each thread. */
final class ZugzwangFinder {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;

    private final SliceIndex index;
    private final TreeSet<FoundZugzwangs.Found> deepest = new TreeSet<>(FoundZugzwangs.DEEPEST_FIRST);
    private long classes;

    private ZugzwangFinder(SliceIndex index) {
        this.index = index;
    }

    /** A slot of a table's results and the same slot of its twin's counters are one placement, with either to move. */
    static FoundZugzwangs find(Rows rows, Results results, Slab twinOpen, Crew crew) {
        List<ZugzwangFinder> finders = crew.each(() -> new ZugzwangFinder(rows.index()));
        crew.forEach(rows.slices().size(), (worker, row) -> {
            int slice = rows.slices().get(row);
            finders.get(worker).scan(slice, results.codes().apply(slice), twinOpen);
        });
        return FoundZugzwangs.sum(finders.stream()
                .map(finder -> new FoundZugzwangs(finder.classes, List.copyOf(finder.deepest)))
                .toList());
    }

    private void scan(int slice, SliceCodes codes, Slab twinOpen) {
        byte[] open = twinOpen.page(slice);
        int start = twinOpen.start(slice);
        int slots = index.plainSlots();
        int own = index.outer().plainStones(index.outer().representative(slice));
        for (int first = 0; first < slots; first += 8) {
            if (first + 8 <= slots) {
                long counters = (long) WORDS.get(open, start + first) ^ (ONES << 7);
                if ((((counters - ONES) & ~counters) >>> 7 & codes.lowBytes(first) & ONES) == 0) continue;
            }
            for (int slot = first; slot < Math.min(slots, first + 8); slot++) {
                if (open[start + slot] != Counters.LOST
                        || !ValueCode.isLoss(codes.get(slot))
                        || !index.isLive(slice, slot)) continue;
                classes++;
                deepest.add(new FoundZugzwangs.Found(codes.get(slot), own, index.plainStones(slice, slot)));
                if (deepest.size() > Zugzwangs.KEPT) deepest.pollLast();
            }
        }
    }
}
