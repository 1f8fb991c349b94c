package org.sanwu.analysis.endgames.solver;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.files.Zugzwangs;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.work.Crew;

/** Collects mutual zugzwangs from a finished unit. One for each thread. */
final class ZugzwangFinder {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;

    private record Found(int code, int slice, int slot) {}

    private static final Comparator<Found> DEEPEST_FIRST = Comparator.comparingInt((Found found) -> -found.code())
            .thenComparingInt(Found::slice)
            .thenComparingInt(Found::slot);

    private final SliceIndex index;
    private final TreeSet<Found> deepest = new TreeSet<>(DEEPEST_FIRST);
    private long classes;

    private ZugzwangFinder(SliceIndex index) {
        this.index = index;
    }

    /** A slot of a table's results and the same slot of its twin's counters are one placement, with either to move. */
    static Zugzwangs find(SliceIndex index, Results results, Slab twinOpen, Crew crew) {
        List<ZugzwangFinder> finders = Stream.generate(() -> new ZugzwangFinder(index))
                .limit(crew.size())
                .toList();
        crew.forEach(
                index.outer().plainClasses(),
                (worker, slice) -> finders.get(worker).scan(slice, results.codes(slice), twinOpen));
        return new Zugzwangs(
                finders.stream().mapToLong(finder -> finder.classes).sum(),
                finders.stream()
                        .flatMap(finder -> finder.deepest.stream())
                        .sorted(DEEPEST_FIRST)
                        .limit(Zugzwangs.KEPT)
                        .map(found -> new Zugzwangs.Placement(
                                index.outer().plainStones(index.outer().representative(found.slice())),
                                index.plainStones(found.slice(), found.slot())))
                        .toList());
    }

    private void scan(int slice, SliceCodes codes, Slab twinOpen) {
        byte[] open = twinOpen.page(slice);
        int start = twinOpen.start(slice);
        int slots = index.plainSlots();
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
                deepest.add(new Found(codes.get(slot), slice, slot));
                if (deepest.size() > Zugzwangs.KEPT) deepest.pollLast();
            }
        }
    }
}
