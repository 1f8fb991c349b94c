package org.sanwu.db.search.slices;

import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.rules.packed.PackedPosition;

/** One run of slots, each of which holds a position with White to slide. */
public interface Slice {
    default int firstSlot() {
        return 0;
    }

    /** One past the last slot. */
    int endSlot();

    /**
     * For each slot 0 if it is drawn, an even number if won and an odd one if lost; the greater, the earlier it is listed.
     *
     * @param keep whether probes are going to ask for the same slice
     */
    SliceCodes codes(boolean keep);

    /** Writes the slot's stones and bans. */
    void put(int slot, PackedPosition position);

    /** Whether it holds some symmetry classes in several slots. */
    boolean repeats();

    /** Whether this is the one slot that stands for its class. */
    boolean isLive(int slot);
}
