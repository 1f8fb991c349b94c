package org.sanwu.analysis.engine.proving;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;

/** Every move of every position on the public rules, with no pruning and no symmetry, to check the prover against. */
public final class PlainMinimax {
    private final Endings.Reader endings;
    private final Map<Position, Range> seen = new HashMap<>();

    /** The least and the most that the mover can get, whatever the missing tables say. */
    private record Range(Outcome least, Outcome most) {}

    public PlainMinimax(Endings endings, Rules rules) {
        this.endings = endings.reader(rules);
    }

    public Optional<Outcome> outcome(Position position) {
        return exact(range(position));
    }

    Optional<Outcome> outcome(Position position, Move move) {
        return exact(range(position, move));
    }

    private static Optional<Outcome> exact(Range range) {
        return range.least() == range.most() ? Optional.of(range.least()) : Optional.empty();
    }

    private Range range(Position position, Move move) {
        Position after = position.playUnchecked(move);
        Range range = range(after);
        return after.turn() == position.turn()
                ? range
                : new Range(range.most().opposite(), range.least().opposite());
    }

    private Range range(Position position) {
        Side mover = position.turn();
        boolean placing = position.phase() == Phase.PLACE;
        if (Math.min(position.count(mover), position.count(mover.other())) < 3
                || position.setup().vacant() == 0) {
            Outcome end = Value.of(position.result().orElseThrow(), mover).outcome();
            return new Range(end, end);
        }
        if (!placing) {
            Outcome end = endings.outcome(position.stones(mover), position.stones(mover.other()));
            return end == null ? new Range(Outcome.LOSS, Outcome.WIN) : new Range(end, end);
        }
        if (!seen.containsKey(position)) {
            List<Range> ranges = position.legalMoves().stream()
                    .map(move -> range(position, move))
                    .toList();
            seen.put(
                    position,
                    new Range(
                            Collections.max(ranges.stream().map(Range::least).toList()),
                            Collections.max(ranges.stream().map(Range::most).toList())));
        }
        return seen.get(position);
    }
}
