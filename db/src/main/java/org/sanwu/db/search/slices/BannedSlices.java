package org.sanwu.db.search.slices;

import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;

/** The positions of a table with lengths in which either side has a ban. The table's summary says nothing of them. */
public record BannedSlices(Table table) implements Slices {
    @Override
    public Material material() {
        return table.material();
    }

    @Override
    public int count() {
        return table.index().slices();
    }

    @Override
    public int slots() {
        return table.index().inner().count();
    }

    @Override
    public Slice slice(int slice) {
        SliceIndex index = table.index();
        int own = index.outer().representative(slice);
        return new Slice() {
            @Override
            public int firstSlot() {
                return slice < index.outer().plainClasses() ? index.plainSlots() : 0;
            }

            @Override
            public int endSlot() {
                return index.slots(slice);
            }

            @Override
            public SliceCodes codes(boolean keep) {
                return keep ? table.codes(slice) : table.stream(slice);
            }

            @Override
            public void put(int slot, PackedPosition position) {
                index.outer().putAsOwn(own, position);
                index.inner().putAsEnemy(index.formation(slice, slot), position);
            }

            @Override
            public boolean repeats() {
                return index.symmetries(slice) != 0;
            }

            @Override
            public boolean isLive(int slot) {
                int enemy = index.formation(slice, slot);
                for (int rest = index.symmetries(slice); rest != 0; rest &= rest - 1) {
                    if (index.inner().image(enemy, Integer.numberOfTrailingZeros(rest)) < enemy) return false;
                }
                return true;
            }
        };
    }

    @Override
    public Condition narrow(Condition condition) {
        return Narrowing.byBans(Narrowing.byMaterial(condition, material()), true);
    }

    @Override
    public Condition narrow(Condition condition, int slice) {
        return Narrowing.byOwnStones(condition, table.rules(), table.own(slice));
    }

    @Override
    public int[] codes() {
        return new int[0];
    }
}
