package org.sanwu.analysis.endgames.solver.parts;

import java.util.Arrays;
import java.util.List;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.rounds.Harm;
import org.sanwu.analysis.endgames.solver.rounds.KnownCodes;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;

/**
 * Finds the best take of each formation that has closed a pattern. What a take leaves may have no slot, so the step
 * looks one ply further. There the closer is to move again, and most of what it needs lies in its own slice.
 */
record TakeStep(Part part) implements Step {
    private static final int LOST = 1;
    private static final long LEAST_CACHE = 8 << 20;

    @Override
    public List<Part> reads() {
        return List.of();
    }

    @Override
    public List<Part> writes() {
        return List.of(part);
    }

    @Override
    public double work() {
        return 550.0 * part.slots();
    }

    @Override
    public void run(Workshop workshop, Monitor monitor) {
        if (part.table().material().own() == Material.LEAST) {
            Tile.write(workshop, part, LastTake::new, monitor);
            return;
        }
        // The rest is read all over the tables below, so this borrows memory that only the rounds need.
        long bytes = Math.max(LEAST_CACHE, Plan.patternFreeSlots(part.table()) / 2);
        try (TableStore roomy = TableStore.open(workshop.store().directory(), bytes, bytes / 2)) {
            Tile.write(workshop, part, () -> new Finder(workshop.rules(), roomy, part), monitor);
        }
    }

    private static final class LastTake implements Tile.Columns {
        @Override
        public void enter(int column) {}

        @Override
        public int code(int place) {
            return LOST;
        }
    }

    private static final class Finder implements Tile.Columns {
        private final Places closers;
        private final Remnants remnants;
        private final Places.Fits fits;
        private final char[] afterSlide;
        private final char[] afterTake;
        private final KnownCodes smaller;
        private final PackedPosition position;

        Finder(Rules rules, TableStore store, Part part) {
            closers = part.columnSide().places;
            remnants = Remnants.of(rules, part.table().material().own());
            fits = remnants.places.fits();
            afterTake = new char[remnants.places.count()];
            afterSlide = new char[2 * afterTake.length];
            smaller = new KnownCodes(store, rules);
            position = new PackedPosition(rules);
        }

        @Override
        public void enter(int column) {
            Formation closer = closers.representative(column);
            Span all = remnants.places.all();
            int count = fits.beside(closer.stones(), all).list(all);
            int[] places = fits.listed();
            Arrays.fill(afterSlide, (char) 0);
            for (int i = 0; i < count; i++) arrive(closer, places[i]);
            for (int i = 0; i < count; i++) afterTake[places[i]] = Harm.of(remnantToMove(closer, places[i]));
        }

        /** Notes the closer's value once the remnant has slid to this place, quietly or with a take of its own. */
        private void arrive(Formation closer, int place) {
            boolean quietly = remnants.reached.get(place / Places.IMAGES);
            boolean taking = remnants.reached.get((afterTake.length + place) / Places.IMAGES);
            if (!quietly && !taking) return;
            closer.putAsOwn(position);
            remnants.places.formation(place).putAsEnemy(position);
            if (quietly) afterSlide[place] = Harm.of(smaller.code(position));
            if (!taking) return;
            int best = 0;
            for (int rest = position.board.takeable(closer.stones()); rest != 0; rest &= rest - 1) {
                position.own = closer.stones() ^ Integer.lowestOneBit(rest);
                best = Math.max(best, Harm.of(smaller.code(position)));
            }
            afterSlide[afterTake.length + place] = (char) best;
        }

        private int remnantToMove(Formation closer, int place) {
            int harm = remnants.slides.best(place, afterSlide);
            if (harm != 0) return Harm.moversCode(harm);
            remnants.places.formation(place).putAsOwn(position);
            closer.putAsEnemy(position);
            return smaller.blocked(position);
        }

        @Override
        public int code(int place) {
            return Harm.code(remnants.takes.best(place, afterTake));
        }
    }
}
