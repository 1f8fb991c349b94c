package org.sanwu.analysis.engine.search;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.tablebase.Value;

/** The plainest search there is, on the public rules, to check the real ones against. */
final class Minimax {
    private Minimax() {}

    /** The value if the game can be forced to end in a win or a loss within the plies; else a draw. */
    static Value value(Position position, int plies) {
        return value(position, plies, new HashMap<>());
    }

    private record Question(Position position, int plies) {}

    private static Value value(Position position, int plies, Map<Question, Value> seen) {
        Optional<Result> result = position.result();
        if (result.isPresent()) return Value.of(result.get(), position.turn());
        if (plies == 0) return Value.DRAW;
        Value best = seen.get(new Question(position, plies));
        if (best != null) return best;
        for (Move move : position.legalMoves()) {
            Position after = position.playUnchecked(move);
            Value value = value(after, plies - 1, seen).beforeMove(after.turn() == position.turn());
            if (best == null || value.compareTo(best) > 0) best = value;
        }
        seen.put(new Question(position, plies), best);
        return best;
    }
}
