package org.sanwu.analysis.engine;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Tablebase;

/** How to play a drawn position for a win: leave the other side the most ways to go wrong. */
public final class Traps {
    private Traps() {}

    /**
     * The moves that the tables call a draw, the most trying first and then alphabetical. Empty if there is none. It
     * probes every reply to each of them.
     */
    public static List<Move> drawingMoves(Tablebase tables, Position position) {
        Map<Move, Double> risks = new LinkedHashMap<>();
        for (MoveValue rated : tables.moves(position)) {
            if (is(rated, Outcome.DRAW)) risks.put(rated.move(), risk(tables, position, rated.move()));
        }
        return risks.keySet().stream()
                .sorted(Comparator.<Move, Double>comparing(risks::get).reversed())
                .toList();
    }

    /** The share of the other side's replies that lose. */
    static double risk(Tablebase tables, Position position, Move move) {
        Position after = position.playUnchecked(move);
        if (after.turn() == position.turn()) {
            return drawingMoves(tables, after).stream()
                    .findFirst()
                    .map(next -> risk(tables, after, next))
                    .orElse(0.0);
        }
        List<MoveValue> replies = tables.moves(after);
        long losing = replies.stream().filter(reply -> is(reply, Outcome.LOSS)).count();
        return losing / Math.max(1.0, replies.size());
    }

    private static boolean is(MoveValue rated, Outcome outcome) {
        return rated.probe().known().filter(value -> value.outcome() == outcome).isPresent();
    }
}
