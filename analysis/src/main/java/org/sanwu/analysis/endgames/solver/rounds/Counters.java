package org.sanwu.analysis.endgames.solver.rounds;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.sanwu.analysis.endgames.numbering.BitScan;

/**
 * A work slot's byte: how many of its slides are not yet known to lose, or a negative mark once it is decided.
 *
 * <p>In a busy round it is quicker to tally the un-moves blindly and then settle the whole slice, eight slots at
 * a time, than to test each counter as it is touched. One for each thread.
 */
final class Counters {
    /** Stays negative, and short of {@link #LOST}, however many of its at most 63 slides are counted down. */
    static final byte WON = -64;

    static final byte LOST = -128;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long TOPS = 0x8080808080808080L;
    private static final long GATHER_TOPS = 0x0002040810204081L;

    /** For each slot, how many un-moves have reached it since the last {@link #settle}. */
    final byte[] reached;

    private final byte[] changed;

    Counters(int mostSlots) {
        reached = new byte[mostSlots + 8];
        changed = new byte[mostSlots / 8 + 8];
    }

    /** Whether a sweep pays after un-moving so many of a slice's slots. */
    static boolean busy(int count, boolean taking, int slots) {
        return count > slots / (taking ? 64 : 320);
    }

    /** Un-moves one slide with care, and says whether that decided the position. */
    static boolean decides(byte[] open, int at, boolean lost) {
        assert open[at] != 0 && open[at] != LOST : "a blocked or lost position has no slide left to un-move";
        if (lost ? open[at] <= 0 : --open[at] != 0) return false;
        open[at] = lost ? WON : LOST;
        return true;
    }

    /** Un-moves one slide of each slot, lists what that decides and returns its size. */
    static int decide(int[] slots, int count, boolean lost, byte[] open, int start, int[] decided) {
        int found = 0;
        for (int i = 0; i < count; i++) {
            if (decides(open, start + slots[i], lost)) decided[found++] = slots[i];
        }
        return found;
    }

    /** Applies the tally of un-moves from lost or from won positions, lists what that decides and returns its size. */
    int settle(boolean lost, byte[] open, int start, int slots, int[] decided) {
        assert start % Long.BYTES == 0 && start + slots <= open.length;
        if (lost) markWins(open, start, (slots + 7) >>> 3);
        else markLosses(open, start, (slots + 7) >>> 3);
        Arrays.fill(reached, 0, slots + 8, (byte) 0);
        return list(slots, decided);
    }

    private void markWins(byte[] open, int start, int words) {
        for (int word = 0; word < words; word++) {
            long counters = (long) WORDS.get(open, start + 8 * word);
            long hits = ((long) WORDS.get(reached, 8 * word) + ~TOPS) & ~counters & TOPS;
            WORDS.set(open, start + 8 * word, (counters & ~(hits - (hits >>> 7))) | hits | (hits >>> 1));
            changed[word] = (byte) ((hits * GATHER_TOPS) >>> 56);
        }
    }

    private void markLosses(byte[] open, int start, int words) {
        for (int word = 0; word < words; word++) {
            long counters = (long) WORDS.get(open, start + 8 * word) - (long) WORDS.get(reached, 8 * word);
            assert ((counters ^ (long) WORDS.get(open, start + 8 * word)) & TOPS) == 0 : "more un-moves than slides";
            long hits = ~(((counters & ~TOPS) + ~TOPS) | counters) & TOPS;
            WORDS.set(open, start + 8 * word, counters | hits);
            changed[word] = (byte) ((hits * GATHER_TOPS) >>> 56);
        }
    }

    private int list(int slots, int[] decided) {
        int bytes = (slots + 7) >>> 3;
        Arrays.fill(changed, bytes, (bytes + 7) & -8, (byte) 0);
        int count = 0;
        for (int at = 0; at < bytes; at += 8) {
            long bits = (long) WORDS.get(changed, at);
            if (bits != 0) count = BitScan.append(bits, 8 * at, decided, count);
        }
        return count;
    }
}
