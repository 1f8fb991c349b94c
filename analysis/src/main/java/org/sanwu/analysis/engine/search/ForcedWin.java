package org.sanwu.analysis.engine.search;

import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Value;

/**
 * The shortest win against the longest defence.
 *
 * @param moves the winner's own turns, which are not always half the plies while stones are being placed
 */
public record ForcedWin(Side winner, int moves, int plies) {
    /** The win that ends this many plies after the position. */
    public static ForcedWin of(Position position, Side winner, int plies) {
        return new ForcedWin(winner, Turns.within(position, winner, plies), plies);
    }

    /** As a value for one side. */
    public Value value(Side side) {
        return side == winner ? Value.win(plies) : Value.loss(plies);
    }
}
