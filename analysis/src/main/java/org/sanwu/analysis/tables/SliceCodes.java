package org.sanwu.analysis.tables;

import org.jspecify.annotations.Nullable;

/** The {@link ValueCode}s of one slice: a run of low bytes, and high bytes only where some depth needs them. */
public final class SliceCodes {
    final byte[] low;
    final int start;
    final byte @Nullable [] high;

    /** The low bytes begin at {@code start}, the high bytes at 0. The arrays are shared, not copied. */
    public SliceCodes(byte[] low, int start, byte @Nullable [] high) {
        this.low = low;
        this.start = start;
        this.high = high;
    }

    public int get(int slot) {
        int code = low[start + slot] & 255;
        return high == null ? code : code | ((high[slot] & 255) << 8);
    }
}
