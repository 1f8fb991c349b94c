package org.sanwu.analysis.endgames.numbering;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers and scatters the bits of a set of points: one instruction from JDK 19 on, three table reads before. */
public final class Bits {
    private static final @Nullable MethodHandle COMPRESS = intrinsic("compress");
    private static final @Nullable MethodHandle EXPAND = intrinsic("expand");

    // Each is indexed so that the argument which stays fixed in the solver's loops picks the row.
    private static final byte[] COMPRESSED = new byte[1 << 16];
    private static final byte[] EXPANDED = new byte[1 << 16];

    static {
        for (int mask = 1; mask < 256; mask++) {
            int lowest = Integer.lowestOneBit(mask);
            int rest = mask ^ lowest;
            for (int bits = 0; bits < 256; bits++) {
                COMPRESSED[(bits << 8) | mask] =
                        (byte) ((COMPRESSED[(bits << 8) | rest] << 1) | Integer.bitCount(bits & lowest));
                EXPANDED[(mask << 8) | bits] = (byte) (EXPANDED[(rest << 8) | (bits >>> 1)] | (lowest & -(bits & 1)));
            }
        }
    }

    private Bits() {}

    private static @Nullable MethodHandle intrinsic(String name) {
        // Only x86-64 is sure to have the instructions, and the JDK's own fallback is slower than the tables.
        if (Runtime.version().feature() < 19 || !Set.of("amd64", "x86_64").contains(System.getProperty("os.arch")))
            return null;
        try {
            return MethodHandles.publicLookup()
                    .findStatic(Integer.class, name, MethodType.methodType(int.class, int.class, int.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    private static int call(MethodHandle intrinsic, int bits, int mask) {
        try {
            return (int) intrinsic.invokeExact(bits, mask);
        } catch (Throwable e) {
            throw new LinkageError(intrinsic.toString(), e);
        }
    }

    /** Renumbers a subset of {@code mask}, of at most 25 bits, so that the mask's points are 0, 1, 2... */
    public static int compress(int bits, int mask) {
        if (COMPRESS != null) return call(COMPRESS, bits, mask);
        return (COMPRESSED[((bits & 255) << 8) | (mask & 255)] & 255)
                | ((COMPRESSED[(bits & 0xff00) | ((mask >>> 8) & 255)] & 255) << Integer.bitCount(mask & 0xff))
                | ((COMPRESSED[((bits >>> 8) & 0xff00) | ((mask >>> 16) & 255)] & 255)
                        << Integer.bitCount(mask & 0xffff))
                | ((bits >>> 24) << Integer.bitCount(mask & 0xffffff));
    }

    /** The inverse of {@link #compress}. */
    public static int expand(int bits, int mask) {
        if (EXPAND != null) return call(EXPAND, bits, mask);
        return (EXPANDED[((mask & 255) << 8) | (bits & 255)] & 255)
                | ((EXPANDED[(mask & 0xff00) | ((bits >>> Integer.bitCount(mask & 0xff)) & 255)] & 255) << 8)
                | ((EXPANDED[((mask >>> 8) & 0xff00) | ((bits >>> Integer.bitCount(mask & 0xffff)) & 255)] & 255) << 16)
                | ((bits >>> Integer.bitCount(mask & 0xffffff)) << 24);
    }
}
