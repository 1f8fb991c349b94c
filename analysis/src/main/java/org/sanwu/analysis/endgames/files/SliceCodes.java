package org.sanwu.analysis.endgames.files;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** The {@link ValueCode}s of one slice: a run of low bytes, and high bytes only where some depth needs them. */
public final class SliceCodes {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    final byte[] low;
    final int start;
    final byte @Nullable [] high;

    /** The low bytes begin at {@code start}, the high bytes at 0. The arrays are shared, not copied. */
    public SliceCodes(byte[] low, int start, byte @Nullable [] high) {
        this.low = low;
        this.start = start;
        this.high = high;
    }

    /** The low bytes of eight slots from this one on, the first lowest. */
    public long lowBytes(int slot) {
        return (long) WORDS.get(low, start + slot);
    }

    /** Every code is below this. */
    public int limit() {
        return high == null ? 1 << 8 : 1 << 16;
    }

    public int get(int slot) {
        int code = low[start + slot] & 255;
        return high == null ? code : code | ((high[slot] & 255) << 8);
    }
}
