package org.sanwu.analysis.endgames.solver.rounds;

import java.util.Arrays;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.tablebase.Material;

/** The moves of three stones that may go to any free point. Every flight into a line takes. */
final class Flights implements Slides {
    private static final int STONES = Material.LEAST;

    private final Formations mover;
    private final int slotCount;
    private final Counters counters;
    private int room;

    Flights(SliceIndex work) {
        mover = work.inner();
        slotCount = work.plainSlots();
        counters = new Counters(slotCount);
    }

    @Override
    public void enter(int free) {
        room = free;
    }

    private boolean closes(int slot) {
        return mover.board().formed(Bits.expand(mover.plainStones(slot), room)) != 0;
    }

    @Override
    public int survey(byte[] open, int start, int[] closers) {
        Arrays.fill(open, start, start + slotCount, (byte) (STONES * (Integer.bitCount(room) - STONES)));
        int count = 0;
        for (int slot = 0; slot < slotCount; slot++) {
            if (closes(slot)) closers[count++] = slot;
        }
        return count;
    }

    @Override
    public int unmove(int[] slots, int count, boolean taking, boolean lost, byte[] open, int start, int[] decided) {
        int points = (1 << Integer.bitCount(room)) - 1;
        for (int i = 0; i < count; i++) {
            if (closes(slots[i]) != taking) continue;
            int squeezed = mover.plainStones(slots[i]);
            for (int stones = squeezed; stones != 0; stones &= stones - 1) {
                int staying = squeezed ^ (stones & -stones);
                for (int origins = points & ~squeezed; origins != 0; origins &= origins - 1)
                    counters.reached[Ranking.rank(STONES, staying | (origins & -origins))]++;
            }
        }
        return counters.settle(lost, open, start, slotCount, decided);
    }
}
