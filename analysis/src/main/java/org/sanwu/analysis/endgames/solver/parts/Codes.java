package org.sanwu.analysis.endgames.solver.parts;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.blocks.BlockWriter;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.ValueCode;

/** A growing run of {@link ValueCode}s, as a plane of low bytes and one of high bytes. */
final class Codes {
    private byte[] low = {};
    private byte[] high = {};
    private int size;
    private boolean wide;

    void clear(int capacity) {
        if (wide) Arrays.fill(high, 0, size, (byte) 0);
        size = 0;
        wide = false;
        reserve(capacity + 1);
    }

    void reserve(int more) {
        if (size + more <= high.length) return;
        high = Arrays.copyOf(high, 2 * (size + more));
        low = Arrays.copyOf(low, 2 * high.length + 1);
    }

    void add(int code) {
        if (code > 255) {
            high[size] = (byte) (code >>> 8);
            wide = true;
        }
        low[size++] = (byte) code;
    }

    void add(byte[] lowBytes, byte @Nullable [] highBytes, int first, int count) {
        reserve(count);
        if (highBytes == null) {
            System.arraycopy(lowBytes, first, low, size, count);
            size += count;
        } else {
            for (int i = first; i < first + count; i++) add((lowBytes[i] & 255) | ((highBytes[i] & 255) << 8));
        }
    }

    SliceCodes asSlice() {
        return new SliceCodes(low, 0, wide ? high : null);
    }

    /** A part's block has the low bytes, the high bytes if any is needed, and the number of planes. */
    void pack(BlockWriter.Packer packer) {
        int planes = wide ? 2 : 1;
        if (planes == 2) System.arraycopy(high, 0, low, size, size);
        low[planes * size] = (byte) planes;
        packer.accept(low, planes * size + 1, new byte[0]);
    }

    static SliceCodes unpack(byte[] block) {
        int length = block.length - 1;
        return new SliceCodes(block, 0, block[length] == 1 ? null : Arrays.copyOfRange(block, length / 2, length));
    }
}
