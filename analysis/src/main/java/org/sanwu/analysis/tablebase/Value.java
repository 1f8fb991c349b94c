package org.sanwu.analysis.tablebase;

import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Side;

/**
 * An exact value for the side to move. A greater value is a better one: a quicker win or a longer defence.
 *
 * @param plies to the end of the game, the winner hurrying and the loser delaying; 0 for a draw
 */
public record Value(Outcome outcome, int plies) implements Comparable<Value> {
    public static final Value DRAW = new Value(Outcome.DRAW, 0);

    public Value {
        if (plies < 0 || (outcome == Outcome.DRAW && plies != 0))
            throw new IllegalArgumentException(outcome + " " + plies);
    }

    public static Value win(int plies) {
        return new Value(Outcome.WIN, plies);
    }

    public static Value loss(int plies) {
        return new Value(Outcome.LOSS, plies);
    }

    /** The value of a finished game for one side. */
    public static Value of(Result result, Side side) {
        if (result == Result.DRAW) return DRAW;
        return result == Result.winFor(side) ? win(0) : loss(0);
    }

    /** What the move that led here is worth to the side that made it, which may be the side to move again. */
    public Value beforeMove(boolean sameSideMovesAgain) {
        if (outcome == Outcome.DRAW) return this;
        return new Value(sameSideMovesAgain ? outcome : outcome.opposite(), plies + 1);
    }

    /** The winner's own turns when the sides alternate, as they always do after placing. */
    public int moves() {
        return (plies + 1) / 2;
    }

    @Override
    public int compareTo(Value other) {
        if (outcome != other.outcome) return outcome.compareTo(other.outcome);
        return outcome == Outcome.WIN ? Integer.compare(other.plies, plies) : Integer.compare(plies, other.plies);
    }

    /** The notation: {@code win 7}, {@code loss 0} or {@code draw}. */
    @Override
    public String toString() {
        return outcome == Outcome.DRAW ? "draw" : outcome + " " + plies;
    }
}
