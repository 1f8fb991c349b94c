package org.sanwu.puzzles.lesson.check;

import java.util.Optional;
import org.sanwu.analysis.engine.search.ForcedWin;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;

/**
 * A proved result, seen from neither side.
 *
 * @param win nothing for a draw
 * @param shortest whether no win is quicker
 */
public record Worth(Optional<ForcedWin> win, boolean shortest) {
    static Worth of(Position position, Value value, boolean shortest) {
        if (value.equals(Value.DRAW)) return new Worth(Optional.empty(), true);
        Side winner = value.outcome() == Outcome.WIN
                ? position.turn()
                : position.turn().other();
        return new Worth(Optional.of(ForcedWin.of(position, winner, value.plies())), shortest);
    }

    public Value value(Side side) {
        return win.map(forced -> forced.value(side)).orElse(Value.DRAW);
    }

    public Outcome outcome(Side side) {
        return value(side).outcome();
    }

    /** The winner's own turns; 0 for a draw. */
    public int moves() {
        return win.map(ForcedWin::moves).orElse(0);
    }
}
