package org.sanwu.analysis.endgames.outcomes.solver;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Occupancies;

/**
 * A list of single positions of a layer, looked up together. Nearly every lookup misses the processor's caches, and in
 * a loop without branches the misses overlap. One for each thread.
 */
final class Lookups {
    static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

    private final Occupancies occupancies;
    private long[] positions = new long[1024];
    private int[] slices = {};
    private int[] colourings = {};
    private byte[] found = {};
    private int size;

    Lookups(Occupancies occupancies) {
        this.occupancies = occupancies;
    }

    /** Packs the occupied points, the attacker's among them, and the side to move. */
    static long position(int occupied, int attackers, int side) {
        return ((long) occupied << Integer.SIZE) | (attackers << 1) | side;
    }

    static int occupied(long position) {
        return (int) (position >>> Integer.SIZE);
    }

    static int attackers(long position) {
        return (int) position >>> 1;
    }

    static int side(long position) {
        return (int) position & 1;
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    void add(long position) {
        if (size == positions.length) positions = Arrays.copyOf(positions, 2 * size);
        positions[size++] = position;
    }

    long removeLast() {
        return positions[--size];
    }

    long get(int i) {
        return positions[i];
    }

    /** Makes {@link #slice}, {@link #colouring} and {@link #isSet} answer for every position. */
    void lookUp(Planes planes) {
        if (slices.length < size) {
            slices = new int[positions.length];
            colourings = new int[positions.length];
            found = new byte[positions.length];
        }
        for (int i = 0; i < size; i++) slices[i] = occupancies.home(occupied(positions[i]));
        for (int i = 0; i < size; i++) {
            int home = slices[i];
            slices[i] = Occupancies.slice(home);
            colourings[i] = Bits.compress(
                    occupancies.symmetry(home).points(attackers(positions[i])), occupancies.occupied(slices[i]));
        }
        // Volatile, so that of two threads that close a defender's last two slides at least one sees both.
        for (int i = 0; i < size; i++) {
            long word = (long) WORD.getVolatile(planes.bits, planes.word(slices[i], side(positions[i]), colourings[i]));
            found[i] = (byte) ((word >>> colourings[i]) & 1);
        }
    }

    int slice(int i) {
        return slices[i];
    }

    int colouring(int i) {
        return colourings[i];
    }

    boolean isSet(int i) {
        return found[i] != 0;
    }
}
