package org.sanwu.analysis.endgames.numbering;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the positions of one material. A slice is a class of the {@code outer} side's formations; its slots are the
 * {@code inner} side's formations that fit beside the class's representative, in order, so the ban-free ones first.
 */
public final class SliceIndex {
    private final Formations outer;
    private final Formations inner;
    private final int plainSlots;
    private final int[] slotCounts;
    private final @Nullable Directory[] directories;
    private volatile int @Nullable [][] covering;

    /** Keeps at most {@code directoryBytes} of directories for reuse. */
    public SliceIndex(Formations outer, Formations inner, long directoryBytes) {
        this.outer = outer;
        this.inner = inner;
        plainSlots = Ranking.count(outer.board().size() - outer.size(), inner.size());
        slotCounts = new int[inner.hasBans() ? outer.plainClasses() : 0];
        directories =
                new Directory[(int) Math.max(1, Math.min(outer.plainClasses(), directoryBytes / (inner.count() / 4)))];
    }

    public Formations outer() {
        return outer;
    }

    public Formations inner() {
        return inner;
    }

    public int slices() {
        return outer.classes();
    }

    /** How many slots of each slice are ban-free. */
    public int plainSlots() {
        return plainSlots;
    }

    public int slots(int slice) {
        if (!inner.hasBans()) return plainSlots;
        int plain = plainSlice(slice);
        if (slotCounts[plain] == 0) slotCounts[plain] = directory(slice).slots();
        return slotCounts[plain];
    }

    /** The slot in a slice of the inner formation's image under a symmetry. */
    public int slot(int slice, int formation, int symmetry) {
        if (formation < inner.plainCount()) return plainSlot(slice, inner.turned(inner.stones(formation), symmetry));
        return directory(slice).slot(inner.image(formation, symmetry));
    }

    /** The slot of an inner formation that fits the slice. */
    public int slot(int slice, int formation) {
        return formation < inner.plainCount()
                ? plainSlot(slice, inner.plainStones(formation))
                : directory(slice).slot(formation);
    }

    /** The slot of ban-free stones that lie in the slice's room. */
    public int plainSlot(int slice, int stones) {
        assert (stones & ~outer.room(slice)) == 0 : "both sides on one point";
        return Ranking.rank(inner.size(), Bits.compress(stones, outer.room(slice)));
    }

    /** The inner stones of a ban-free slot. */
    public int plainStones(int slice, int slot) {
        assert slot < plainSlots;
        return Bits.expand(inner.plainStones(slot), outer.room(slice));
    }

    /** The inner formation of any slot. */
    public int formation(int slice, int slot) {
        return slot < plainSlots
                ? Ranking.rank(inner.size(), plainStones(slice, slot))
                : directory(slice).formation(slot);
    }

    /** The inner formation of every slot. */
    public int[] formations(int slice) {
        if (!inner.hasBans())
            return IntStream.range(0, plainSlots)
                    .map(slot -> formation(slice, slot))
                    .toArray();
        int[] formations = new int[slots(slice) + BitScan.SPARE];
        directory(slice).formations(formations);
        return Arrays.copyOf(formations, slots(slice));
    }

    /** The symmetries other than the identity that leave the slice's formation as it is, as a set of indexes. */
    public int symmetries(int slice) {
        return outer.turns(outer.representative(slice)) & ~1;
    }

    /** A symmetric slice holds a class in several slots. The one with the least stones stands for it. */
    public boolean isLive(int slice, int slot) {
        int symmetries = symmetries(slice);
        if (symmetries == 0) return true;
        int stones = plainStones(slice, slot);
        for (int rest = symmetries; rest != 0; rest &= rest - 1) {
            if (inner.turned(stones, Integer.numberOfTrailingZeros(rest)) < stones) return false;
        }
        return true;
    }

    /** Into how many bands the slices fall, such that the directories of one band can all be kept at once. */
    public int bands() {
        return inner.hasBans() ? (outer.plainClasses() - 1) / directories.length + 1 : 1;
    }

    public int band(int slice) {
        return inner.hasBans() ? plainSlice(slice) / directories.length : 0;
    }

    public Directory directory(int slice) {
        int place = plainSlice(slice) % directories.length;
        Directory directory = directories[place];
        if (directory == null || directory.room() != outer.room(slice)) {
            directory = build(outer.room(slice));
            directories[place] = directory;
        }
        return directory;
    }

    /** The ban-free slice with the same stones. */
    private int plainSlice(int slice) {
        if (slice < outer.plainClasses()) return slice;
        return outer.classOf(Ranking.rank(outer.size(), outer.board().all() & ~outer.room(slice)));
    }

    private Directory build(int room) {
        int[][] byPoint = covering();
        int[] fits = new int[byPoint[0].length];
        Arrays.fill(fits, -1);
        fits[fits.length - 1] = ~(-1 << inner.count());
        for (int rest = outer.board().all() & ~room; rest != 0; rest &= rest - 1) {
            int[] covers = byPoint[Integer.numberOfTrailingZeros(rest)];
            for (int i = 0; i < fits.length; i++) fits[i] &= ~covers[i];
        }
        return new Directory(room, fits);
    }

    /** For each point, the set of inner formations with a stone on it. */
    private int[][] covering() {
        int[][] byPoint = covering;
        if (byPoint == null) {
            byPoint = new int[outer.board().size()][inner.count() / 32 + 1];
            for (int formation = 0; formation < inner.count(); formation++) {
                for (int rest = inner.stones(formation); rest != 0; rest &= rest - 1) {
                    byPoint[Integer.numberOfTrailingZeros(rest)][formation >>> 5] |= 1 << formation;
                }
            }
            covering = byPoint;
        }
        return byPoint;
    }
}
