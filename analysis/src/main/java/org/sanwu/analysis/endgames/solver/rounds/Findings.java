package org.sanwu.analysis.endgames.solver.rounds;

import java.util.Arrays;
import org.sanwu.analysis.endgames.files.ValueCode;

/** Takes down what a {@link Survey} finds in one work slice. A slot that is left out counts as decided. */
public final class Findings {
    final Agenda.Draft draft = new Agenda.Draft();
    byte[] open = {};
    int start;

    private final long[] withExit;
    private final char[] exitCodes;

    Findings(int slots) {
        withExit = new long[slots / Long.SIZE + 1];
        exitCodes = new char[slots];
    }

    void begin(Slab counters, int slice) {
        open = counters.page(slice);
        start = counters.start(slice);
        Arrays.fill(open, start, start + Slab.padded(exitCodes.length), Counters.WON);
    }

    /** A position whose slides will all be un-moved. */
    public void put(int slot, int slides) {
        open[start + slot] = (byte) slides;
    }

    /**
     * A position that also has moves which leave the positions being solved, or is blocked. They count as one more
     * slide, whose {@link ValueCode} for the mover is known.
     */
    public void put(int slot, int slides, int exitCode) {
        put(slot, slides + 1);
        exitCodes[slot] = (char) exitCode;
        withExit[slot >>> 6] |= 1L << slot;
    }

    void fileUnder(Agenda agenda, int slice) {
        draft.reserve(exitCodes.length + 1);
        for (int word = 0; word < withExit.length; word++) {
            for (long rest = withExit[word]; rest != 0; rest &= rest - 1) {
                int slot = (word << 6) | Long.numberOfTrailingZeros(rest);
                draft.add(Agenda.exit(exitCodes[slot]), slot);
            }
            withExit[word] = 0;
        }
        draft.fileUnder(agenda, slice);
    }
}
