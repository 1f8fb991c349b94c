package org.sanwu.analysis.solver;

import java.util.Arrays;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.slices.Directory;
import org.sanwu.analysis.slices.Formations;
import org.sanwu.analysis.slices.SliceIndex;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tables.ValueCode;

/** Slides with bans, and flights, read from a {@link SlideGraph}. */
final class GraphSlides implements Slides {
    private final SliceIndex index;
    private final SlideGraph graph;
    private final PackedPosition position;
    private int[] formations = new int[0];
    private Directory directory;
    private int slice;

    GraphSlides(Rules rules, SliceIndex index, SlideGraph graph) {
        this.index = index;
        this.graph = graph;
        position = new PackedPosition(rules);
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
        if (formations.length < slots) formations = new int[2 * slots];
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
        Directory fitting = directory;
        fitting.toFormations(slots, count);
        int[] predecessors = graph.predecessors;
        int found = 0;
        for (int i = 0; i < count; i++) {
            int list = 2 * slots[i] + (taking ? 1 : 0);
            for (int at = graph.first[list], end = graph.first[list + 1]; at < end; at++) {
                // A predecessor that does not fit leaves some other slot as it is, which is quicker than a branch.
                int formation = predecessors[at];
                int fits = fitting.fits(formation);
                int place = start + fitting.slot(formation);
                int before = open[place];
                int after = lost ? before + ((WON - before) & -fits) : before - fits;
                open[place] = (byte) after;
                decided[found] = formation;
                found += (-before & (after - 1)) >>> 31;
            }
        }
        return found;
    }
}
