package org.sanwu.analysis.endgames.solver;

import java.util.Arrays;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.numbering.Directory;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;

/** Slides on the grid, with any bans, and flights, read from a {@link SlideGraph}. */
final class GraphSlides implements Slides {
    private final SliceIndex index;
    private final SlideGraph graph;
    private final PackedPosition position;
    private final Counters counters;
    private final int[] formations;
    private Directory directory;
    private int slice;

    GraphSlides(Rules rules, SliceIndex index, SlideGraph graph, int mostSlots) {
        this.index = index;
        this.graph = graph;
        position = new PackedPosition(rules);
        counters = new Counters(mostSlots);
        formations = new int[mostSlots];
        directory = index.directory(0);
    }

    @Override
    public void enter(int entered) {
        slice = entered;
        directory = index.directory(entered);
    }

    @Override
    public int survey(byte[] open, int start, int[] closers) {
        int slots = directory.slots();

        directory.formations(formations);
        int room = index.outer().room(slice);
        int count = 0;
        for (int slot = 0; slot < slots; slot++) {
            open[start + slot] = (byte) graph.slides(formations[slot], room);
            closers[count] = slot;
            count += graph.closes(formations[slot]);
        }
        return count;
    }

    @Override
    public void bestTakes(int[] closers, int count, SmallerTables smaller, int[] codes) {
        Formations waiter = index.outer();
        int formation = waiter.representative(slice);
        int stones = waiter.stones(formation);
        if (waiter.size() == Material.LEAST) {
            Arrays.fill(codes, 0, count, 1);
            return;
        }
        Arrays.fill(codes, 0, count, ValueCode.UNKNOWN);
        for (int rest = waiter.board().takeable(stones); rest != 0; rest &= rest - 1) {
            waiter.putAsOwn(formation, position);
            position.own ^= Integer.lowestOneBit(rest);
            for (int i = 0; i < count; i++) {
                index.inner().putAsEnemy(formations[closers[i]], position);
                int code = smaller.code(position);
                if (codes[i] == ValueCode.UNKNOWN || ValueCode.better(code, codes[i]) != code) codes[i] = code;
            }
        }
    }

    @Override
    public int unmove(int[] slots, int count, boolean taking, boolean lost, byte[] open, int start, int[] decided) {
        index.toFormations(slice, slots, count);
        for (int i = 0; i < count; i++) slots[i] = 2 * slots[i] + (taking ? 1 : 0);
        if (!Counters.busy(count, taking, directory.slots())) return decide(slots, count, lost, open, start, decided);
        reach(slots, count);
        int found = counters.settle(lost, open, start, directory.slots(), decided);
        index.toFormations(slice, decided, found);
        return found;
    }

    private void reach(int[] lists, int count) {
        byte[] bytes = counters.reached;
        Directory fitting = directory;
        int[] predecessors = graph.predecessors;
        for (int i = 0; i < count; i++) {
            for (int at = graph.first[lists[i]], end = graph.first[lists[i] + 1]; at < end; at++) {
                // A predecessor that does not fit adds 0 to some other slot, which is quicker than a branch.
                int place = fitting.slot(predecessors[at]);
                bytes[place] = (byte) (bytes[place] + fitting.fits(predecessors[at]));
            }
        }
    }

    private int decide(int[] lists, int count, boolean lost, byte[] open, int start, int[] decided) {
        int found = 0;
        for (int i = 0; i < count; i++) {
            for (int at = graph.first[lists[i]]; at < graph.first[lists[i] + 1]; at++) {
                int formation = graph.predecessors[at];
                if (directory.fits(formation) == 1 && Counters.decides(open, start + directory.slot(formation), lost))
                    decided[found++] = formation;
            }
        }
        return found;
    }
}
