package org.sanwu.analysis.engine.search;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.analysis.values.ValueLookup;

/** How to play a drawn position for a win: leave the other side the most ways to go wrong. */
public final class Traps {
    private static final Comparator<Replies> MOST_TRYING =
            Comparator.comparingInt(Replies::losing).reversed().thenComparingInt(Replies::all);

    private Traps() {}

    private record Replies(int losing, int all) {}

    /**
     * The moves that the tables call a draw: those with the most losing replies first, then those with the fewest safe
     * ones, then alphabetical. Empty if there is none.
     */
    public static List<Move> drawingMoves(ValueLookup tables, Position position) {
        Map<Move, Replies> replies = new LinkedHashMap<>();
        for (RatedMove rated : tables.moves(position)) {
            if (rated.is(Outcome.DRAW)) replies.put(rated.move(), replies(tables, position, rated.move()));
        }
        return replies.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(MOST_TRYING))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Replies replies(ValueLookup tables, Position position, Move move) {
        Position after = position.playUnchecked(move);
        if (after.turn() == position.turn()) {
            return drawingMoves(tables, after).stream()
                    .findFirst()
                    .map(next -> replies(tables, after, next))
                    .orElse(new Replies(0, 0));
        }
        List<RatedMove> all = tables.moves(after);
        return new Replies(
                (int) all.stream().filter(reply -> reply.is(Outcome.LOSS)).count(), all.size());
    }
}
