package org.sanwu.analysis.endgames.outcomes.solver;

import static org.sanwu.analysis.endgames.outcomes.solver.Planes.ATTACKER;
import static org.sanwu.analysis.endgames.outcomes.solver.Planes.DEFENDER;

import java.nio.file.Path;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.outcomes.Colourings;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Crew;

/**
 * Corrects a layer for flying. Only a side of three stones flies, and no slide changes the material, so the sweeps are
 * right about all other positions. These few are copied from the small tables with lengths.
 */
record FlyingSides(Planes planes, Table fewToMove, Table manyToMove) {

    /** The table with lengths that must be solved, with those below it, for the layers up to this one. */
    static Material needed(LayerId id) {
        return new Material(Math.min(id.stones() - Material.LEAST, id.rules().stones(Side.WHITE)), Material.LEAST);
    }

    static void correct(LayerId id, Planes planes, Path directory, Crew crew) {
        if (!id.rules().flying() || !id.holds(Material.LEAST)) return;
        try (TableStore lengths = TableStore.open(directory, Long.MAX_VALUE)) {
            Material many = needed(id);
            FlyingSides sides =
                    new FlyingSides(planes, lengths.table(id.rules(), many.twin()), lengths.table(id.rules(), many));
            crew.forEach(planes.occupancies.slices(), (worker, slice) -> sides.correct(slice));
        }
    }

    private void correct(int slice) {
        int occupied = planes.occupancies.occupied(slice);
        for (int w = 0; w < planes.words; w++) {
            for (long bits = Colourings.withCount(w, Material.LEAST); bits != 0; bits &= bits - 1) {
                int colouring = (w << Colourings.INNER) | Long.numberOfTrailingZeros(bits);
                int few = Bits.expand(colouring, occupied);
                put(slice, colouring, fewToMove.code(few, occupied ^ few));
                put(slice, opposite(colouring), manyToMove.code(occupied ^ few, few));
            }
        }
    }

    private void put(int slice, int own, int code) {
        Outcome outcome = ValueCode.value(code).outcome();
        set(planes.word(slice, ATTACKER, own), 1L << own, outcome == Outcome.WIN);
        set(planes.word(slice, DEFENDER, opposite(own)), 1L << opposite(own), outcome != Outcome.LOSS);
    }

    private int opposite(int colouring) {
        return colouring ^ ((1 << planes.stones) - 1);
    }

    private void set(int word, long bit, boolean good) {
        planes.bits[word] = good ? planes.bits[word] | bit : planes.bits[word] & ~bit;
    }
}
