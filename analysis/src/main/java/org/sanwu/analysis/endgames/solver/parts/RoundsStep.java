package org.sanwu.analysis.endgames.solver.parts;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.endgames.solver.rounds.Findings;
import org.sanwu.analysis.endgames.solver.rounds.GridSlides;
import org.sanwu.analysis.endgames.solver.rounds.Harm;
import org.sanwu.analysis.endgames.solver.rounds.KnownCodes;
import org.sanwu.analysis.endgames.solver.rounds.Rounds;
import org.sanwu.analysis.endgames.solver.rounds.Rows;
import org.sanwu.analysis.endgames.solver.rounds.Survey;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.work.Monitor;

/**
 * Solves a part without bans together with its twin. Slides that take or break a pattern are exits with known values.
 *
 * @param writes the two parts, or one that is its own twin
 * @param exits for each of them, the parts that its exits lead to
 */
record RoundsStep(List<Part> writes, List<List<Part>> exits) implements Step {
    @Override
    public List<Part> reads() {
        return exits.stream().flatMap(List::stream).toList();
    }

    @Override
    public double work() {
        return 130.0 * writes.stream().mapToLong(Part::slots).sum();
    }

    @Override
    public void run(Workshop workshop, Monitor monitor) {
        List<Rows> sides = writes.stream().map(RoundsStep::rows).toList();
        List<Rounds.Solved> solved = new Rounds(workshop.rules(), sides, workshop.crew())
                .solve(
                        (side, pass) -> pass.accept(() -> new ExitSurvey(workshop, writes.get(side), exits.get(side))),
                        monitor.part(0, 0.9));
        for (int side = 0; side < writes.size(); side++) write(workshop, writes.get(side), solved.get(side));
    }

    private static Rows rows(Part part) {
        return new Rows(
                part.table().index(0),
                IntStream.range(part.rows().first(), part.rows().end())
                        .mapToObj(part.rowSide()::slice)
                        .toList());
    }

    private static void write(Workshop workshop, Part part, Rounds.Solved solved) {
        SliceIndex index = part.table().index(0);
        SideGraph mover = part.rowSide();
        Places columns = part.columnSide().places;
        Supplier<Workshop.RowWriter> writing = () -> {
            Places.Fits fits = columns.fits();
            return (rows, codes) -> {
                for (int row = rows.first(); row < rows.end(); row++) {
                    int slice = mover.slice(row);
                    SliceCodes source = solved.codes().apply(slice);
                    int count = fits.beside(mover.places.stones(row * Places.IMAGES), part.columns())
                            .list(part.columns());
                    int[] places = fits.listed();
                    codes.reserve(count);
                    for (int i = 0; i < count; i++)
                        codes.add(source.get(index.plainSlot(slice, columns.stones(places[i]))));
                }
            };
        };
        workshop.write(part, writing, solved.zugzwangs());
    }

    private static final class ExitSurvey implements Survey {
        private final Span kind;
        private final SideGraph mover;
        private final SideGraph waiter;
        private final SliceIndex work;
        private final Places.Fits fits;
        private final RowReader successors;
        private final KnownCodes smaller;
        private final PackedPosition position;

        ExitSurvey(Workshop workshop, Part part, List<Part> exits) {
            kind = part.rows();
            mover = part.rowSide();
            waiter = part.columnSide();
            work = new SliceIndex(waiter.formations, mover.formations, 0);
            fits = mover.places.fits();
            successors = new RowReader(workshop.scratch(), waiter, mover, exits);
            smaller = new KnownCodes(workshop.store(), workshop.rules());
            position = new PackedPosition(workshop.rules());
        }

        @Override
        public void survey(int slice, Findings findings) {
            int room = work.outer().room(slice);
            position.enemy = position.board.all() & ~room;
            successors.read(waiter.classOfSlice(slice));
            int count = fits.beside(position.enemy, kind).list(kind);
            int[] places = fits.listed();
            for (int i = 0; i < count; i++) {
                int stones = mover.places.stones(places[i]);
                int slot = work.plainSlot(slice, stones);
                int slides = GridSlides.count(stones, room);
                int harm = mover.exits.best(places[i], successors.harms);
                if (harm != 0) {
                    int exits = mover.exits.count(places[i], successors.harms);
                    findings.put(slot, slides - exits, Harm.moversCode(harm));
                } else if (slides != 0) {
                    findings.put(slot, slides);
                } else {
                    position.own = stones;
                    findings.put(slot, 0, smaller.blocked(position));
                }
            }
        }
    }
}
