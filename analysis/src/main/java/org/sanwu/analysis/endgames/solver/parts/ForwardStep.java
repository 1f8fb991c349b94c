package org.sanwu.analysis.endgames.solver.parts;

import java.util.List;
import org.sanwu.analysis.endgames.solver.rounds.Harm;
import org.sanwu.analysis.endgames.solver.rounds.KnownCodes;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.work.Monitor;

/** Solves a part in which some side has a ban. No such position lies on a cycle, so its successors are all known. */
record ForwardStep(Part part, List<Part> reads) implements Step {
    @Override
    public List<Part> writes() {
        return List.of(part);
    }

    @Override
    public double work() {
        return 50.0 * part.slots() + 5.0 * Plan.slotsInRows(reads, part.columns());
    }

    @Override
    public void run(Workshop workshop, Monitor monitor) {
        Tile.write(workshop, part, () -> new Finder(workshop, part, reads), monitor);
    }

    private static final class Finder implements Tile.Columns {
        private final SideGraph mover;
        private final SideGraph waiter;
        private final RowReader successors;
        private final KnownCodes smaller;
        private final PackedPosition position;

        Finder(Workshop workshop, Part part, List<Part> reads) {
            mover = part.rowSide();
            waiter = part.columnSide();
            successors = new RowReader(workshop.scratch(), waiter, mover, reads);
            smaller = new KnownCodes(workshop.store(), workshop.rules());
            position = new PackedPosition(workshop.rules());
        }

        @Override
        public void enter(int column) {
            successors.read(column);
            waiter.places.representative(column).putAsEnemy(position);
        }

        @Override
        public int code(int place) {
            int harm = mover.slides.best(place, successors.harms);
            if (harm != 0) return Harm.moversCode(harm);
            mover.places.formation(place).putAsOwn(position);
            return smaller.blocked(position);
        }
    }
}
