package org.sanwu.analysis.values;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Value;

/** What is known of positions without a search. Threads may share one, and it may read from disk. */
@FunctionalInterface
public interface ValueLookup {
    /** Knows finished games and nothing else. */
    ValueLookup NONE =
            position -> position.result().map(result -> Proof.of(position, Value.of(result, position.turn())));

    /** The result for the side to move. A damaged table that should know it is thrown as a fault, never passed over. */
    Optional<Proof> lookUp(Position position);

    /**
     * The fast path for the leaves of a search: the {@link ValueCode} of an unfinished position after placing. A search
     * can do without any table, so here a damaged one is merely unknown.
     */
    default int code(PackedPosition position) {
        return ValueCode.UNKNOWN;
    }

    /** What a legal move is worth to the side that makes it. */
    default Optional<Proof> lookUp(Position position, Move move) {
        return lookUp(position.playUnchecked(move)).map(proof -> proof.before(position));
    }

    /** Every legal move, best first and then alphabetical. */
    default List<RatedMove> moves(Position position) {
        return position.legalMoves().stream()
                .map(move -> new RatedMove(move, lookUp(position, move).map(Assessment.class::cast)))
                .sorted(RatedMove.BEST_FIRST)
                .toList();
    }

    /** Best play by both sides to the end of the game. Empty for a draw; it stops where no exact length is known. */
    default List<Move> bestLine(Position position) {
        List<Move> line = new ArrayList<>();
        for (Position at = position; ; at = at.playUnchecked(line.get(line.size() - 1))) {
            Optional<Proof> proof = lookUp(at).filter(known -> known.isExact() && known.plies() > 0);
            if (proof.isEmpty()) break;
            Optional<RatedMove> best = moves(at).stream()
                    .filter(rated -> rated.proof().equals(proof))
                    .findFirst();
            if (best.isEmpty()) break;
            line.add(best.get().move());
        }
        return List.copyOf(line);
    }
}
