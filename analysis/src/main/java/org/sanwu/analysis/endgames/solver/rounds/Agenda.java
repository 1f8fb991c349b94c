package org.sanwu.analysis.endgames.solver.rounds;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.sanwu.analysis.endgames.files.ValueCode;

/**
 * What the first pass has learnt from finished positions, filed for each slice under the round in which it takes effect.
 * A slice's entries are runs of: key, count, and that many gaps between ascending slots.
 */
final class Agenda {
    private static final char LONG_GAP = Character.MAX_VALUE;
    private static final char[] EMPTY = {};

    private final char[][] runs;
    private final int[] cursors;
    private final int[] nextKeys;
    private final AtomicInteger lastKey = new AtomicInteger();

    Agenda(int slices) {
        runs = new char[slices][];
        cursors = new int[slices];
        nextKeys = new int[slices];
    }

    /** The key of a position whose exit is worth this code to the mover. */
    static int exit(int code) {
        return Math.max(0, 2 * ValueCode.plies(code) + 1);
    }

    /** The key of a formation that has just closed a pattern, where the best take leaves the enemy this code. */
    static int capture(int enemyCode) {
        return 2 * enemyCode;
    }

    int lastRound() {
        return lastKey.get() / 2;
    }

    /** Takes out the slots that a slice has under a key. Keys must be asked for in ascending order. */
    int take(int slice, int key, int[] slots) {
        if (nextKeys[slice] != key) return 0;
        char[] run = runs[slice];
        int at = cursors[slice] + 1;
        int count = (run[at] << 16) | run[at + 1];
        at += 2;
        int slot = 0;
        for (int i = 0; i < count; i++) {
            while (run[at] == LONG_GAP) slot += run[at++];
            slot += run[at++];
            slots[i] = slot;
        }
        seek(slice, run, at);
        return count;
    }

    private void seek(int slice, char[] run, int at) {
        boolean done = at == run.length;
        runs[slice] = done ? EMPTY : run;
        cursors[slice] = at;
        nextKeys[slice] = done ? -1 : run[at];
    }

    /** Collects one slice's entries. One for each thread. */
    static final class Draft {
        private int[] keys = new int[0];
        private int[] slots = new int[0];
        private int[] sorted = new int[0];
        private int[] ends = new int[512];
        private char[] run = EMPTY;
        private int size;
        private int greatest;

        /** Makes room for this many more entries. */
        void reserve(int more) {
            if (size + more <= keys.length) return;
            keys = Arrays.copyOf(keys, 2 * (size + more));
            slots = Arrays.copyOf(slots, keys.length);
            sorted = new int[keys.length];
        }

        /** Slots must ascend within a key. Key 0, that of a draw, decides nothing and is left out. */
        void add(int key, int slot) {
            keys[size] = key;
            slots[size] = slot;
            size += -key >>> 31;
            greatest = Math.max(greatest, key);
        }

        void fileUnder(Agenda agenda, int slice) {
            if (greatest > Character.MAX_VALUE) throw new ArithmeticException("a depth of " + greatest / 2);
            if (ends.length <= greatest) ends = new int[2 * greatest];
            int[] next = ends;
            for (int i = 0; i < size; i++) next[keys[i]]++;
            for (int key = 0, sum = 0; key <= greatest; key++) {
                sum += next[key];
                next[key] = sum - next[key];
            }
            for (int i = 0; i < size; i++) sorted[next[keys[i]]++] = slots[i];
            agenda.seek(slice, encode(), 0);
            if (greatest > agenda.lastKey.get()) agenda.lastKey.accumulateAndGet(greatest, Math::max);
            Arrays.fill(next, 0, greatest + 1, 0);
            size = 0;
            greatest = 0;
        }

        private char[] encode() {
            int length = 0;
            for (int key = 1; key <= greatest; key++) {
                int first = ends[key - 1];
                int count = ends[key] - first;
                if (count == 0) continue;
                int needed = length + 3 + count + sorted[first + count - 1] / LONG_GAP;
                if (run.length < needed) run = Arrays.copyOf(run, 2 * needed);
                char[] out = run;
                out[length++] = (char) key;
                out[length++] = (char) (count >>> 16);
                out[length++] = (char) count;
                for (int i = first, last = 0; i < first + count; last = sorted[i++]) {
                    int gap = sorted[i] - last;
                    for (; gap >= LONG_GAP; gap -= LONG_GAP) out[length++] = LONG_GAP;
                    out[length++] = (char) gap;
                }
            }
            return Arrays.copyOf(run, length);
        }
    }
}
