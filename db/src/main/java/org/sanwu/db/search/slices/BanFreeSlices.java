package org.sanwu.db.search.slices;

import java.util.Optional;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;

/** The positions of a table with lengths that have no ban. All of a slice share the mover's stones. */
public record BanFreeSlices(Table table) implements Slices {
    @Override
    public Material material() {
        return table.material();
    }

    @Override
    public int count() {
        return table.slices();
    }

    @Override
    public int slots() {
        return table.slots();
    }

    @Override
    public Slice slice(int slice) {
        SliceIndex index = table.index();
        int own = table.own(slice);
        return new Slice() {
            @Override
            public int endSlot() {
                return index.plainSlots();
            }

            @Override
            public SliceCodes codes(boolean keep) {
                return keep ? table.codes(slice) : table.stream(slice);
            }

            @Override
            public void put(int slot, PackedPosition position) {
                position.own = own;
                position.enemy = index.plainStones(slice, slot);
            }

            @Override
            public boolean repeats() {
                return table.symmetric(slice);
            }

            @Override
            public boolean isLive(int slot) {
                return index.isLive(slice, slot);
            }
        };
    }

    /** The live slot of these stones' class, counted through all slices. */
    public long place(int own, int enemy) {
        Formations mover = table.index().outer();
        int formation = Ranking.rank(mover.size(), own);
        int least = Integer.MAX_VALUE;
        for (int turns = mover.turns(formation); turns != 0; turns &= turns - 1)
            least = Math.min(least, mover.turned(enemy, Integer.numberOfTrailingZeros(turns)));
        int slice = mover.classOf(formation);
        return (long) slice * slots() + table.index().plainSlot(slice, least);
    }

    @Override
    public Condition narrow(Condition condition, int slice) {
        return Narrowing.byOwnStones(condition, table.rules(), table.own(slice));
    }

    @Override
    public int[] codes() {
        return table.summary().histogram().stream()
                .mapToInt(bar -> ValueCode.of(bar.value()))
                .toArray();
    }

    @Override
    public int leastCode(int slice) {
        return Math.max(0, table.leastDepth(slice)) + 1;
    }

    @Override
    public int greatestCode(int slice) {
        return table.greatestDepth(slice) + 1;
    }

    @Override
    public Optional<Table> summarised() {
        return Optional.of(table);
    }
}
