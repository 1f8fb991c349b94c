package org.sanwu.analysis.engine.search;

import java.util.List;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.values.Assessment;

/** A first move with the play that the engine expects after it, and its worth to the side that makes it. */
public record EngineLine(List<Move> moves, Assessment assessment) {
    public EngineLine {
        moves = List.copyOf(moves);
    }

    public Move first() {
        return moves.get(0);
    }
}
