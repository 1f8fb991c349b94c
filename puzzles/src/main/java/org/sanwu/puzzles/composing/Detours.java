package org.sanwu.puzzles.composing;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.analysis.values.service.Values;

/**
 * Proves from the tables that a slower win only wastes time: the defender can keep the winner from getting any nearer than
 * the solution's next step, except by way of the solution itself.
 */
final class Detours {
    /** The positions that one proof may visit, and all of a report's together. */
    private static final int MOST_EACH = 400;

    private static final int MOST_IN_ALL = 60_000;

    private final Values values;
    private final Position start;
    private int visits;

    Detours(Values values, Position start) {
        this.values = values;
        this.start = start;
    }

    boolean comesBack(Dual dual) {
        Position next = dual.position().playUnchecked(dual.main());
        Optional<Proof> length = values.inTables(next);
        if (length.isEmpty() || visits >= MOST_IN_ALL) return false;
        Set<Position> solution = new HashSet<>(Set.of(Mirrors.canonical(next)));
        MovePath.of(dual.before()).positions(start).forEach(at -> solution.add(Mirrors.canonical(at)));
        return new Search(solution, length.get().plies())
                .holds(dual.position().playUnchecked(dual.other().move()));
    }

    private final class Search {
        private final Set<Position> solution;
        private final int plies;
        private final int limit = visits + MOST_EACH;
        private final Set<Position> escapes = new HashSet<>();
        private final Set<Position> seen = new HashSet<>();

        Search(Set<Position> solution, int plies) {
            this.solution = solution;
            this.plies = plies;
        }

        /** A pass takes what it has seen for no escape, so it is right only if it finds no new one. */
        boolean holds(Position position) {
            int known;
            do {
                known = escapes.size();
                seen.clear();
                if (escapes(position)) return false;
            } while (escapes.size() > known);
            return true;
        }

        /** Whether the winner gets ahead without passing through the solution. Giving up counts as that. */
        private boolean escapes(Position position) {
            Position image = Mirrors.canonical(position);
            if (solution.contains(image)) return false;
            if (escapes.contains(image)) return true;
            if (!seen.add(image)) return false;
            if (++visits > limit || values.inTables(image).orElseThrow().plies() <= plies) return true;
            boolean winner = image.turn() == start.turn();
            boolean free = !winner;
            for (RatedMove rated : values.moves(image)) {
                if (free == winner || (winner && !rated.is(Outcome.WIN))) break;
                free = escapes(image.playUnchecked(rated.move()));
            }
            if (free) escapes.add(image);
            return free;
        }
    }
}
