package org.sanwu.analysis.tablebase;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;

/** Exact values of positions. Implementations are safe to share between threads, and may read from disk. */
@FunctionalInterface
public interface Tablebase {
    /** Knows finished games and nothing else. */
    Tablebase NONE = position -> position.result()
            .<Probe>map(result -> new Probe.Solved(Value.of(result, position.turn())))
            .orElseGet(() -> position.phase() == Phase.PLACE
                    ? new Probe.OutOfRange()
                    : new Probe.NotBuilt(Material.of(position)));

    Probe probe(Position position);

    /** What a legal move is worth to the side that makes it. */
    default Probe probe(Position position, Move move) {
        Position after = position.playUnchecked(move);
        Probe probe = probe(after);
        return probe instanceof Probe.Solved solved
                ? new Probe.Solved(solved.value().beforeMove(after.turn() == position.turn()))
                : probe;
    }

    /** Every legal move with its value, in the order of {@link MoveValue#BEST_FIRST} and then alphabetical. */
    default List<MoveValue> moves(Position position) {
        return position.legalMoves().stream()
                .map(move -> new MoveValue(move, probe(position, move)))
                .sorted(MoveValue.BEST_FIRST)
                .toList();
    }

    /** Best play by both sides to the end of the game. Empty for a draw; it stops where a value is unknown. */
    default List<Move> bestLine(Position position) {
        List<Move> line = new ArrayList<>();
        for (Position at = position; ; at = at.playUnchecked(line.get(line.size() - 1))) {
            Probe probe = probe(at);
            if (probe.known().map(Value::plies).orElse(0) == 0) break;
            Optional<MoveValue> best = moves(at).stream()
                    .filter(rated -> rated.probe().equals(probe))
                    .findFirst();
            if (best.isEmpty()) break;
            line.add(best.get().move());
        }
        return List.copyOf(line);
    }
}
