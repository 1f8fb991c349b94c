package org.sanwu.analysis.values;

import java.util.Optional;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;

/**
 * A result that holds against every defence.
 *
 * @param plies to the end of the game; 0 for a draw and for an unknown length
 * @param moves the winner's own turns among them, which while stones are placed are not always half
 */
public record Proof(Side side, Outcome outcome, Length length, int plies, int moves) implements Assessment {
    /** How much is known of the length, from least to most. A draw is exact. */
    public enum Length {
        UNKNOWN,
        AT_MOST,
        EXACT
    }

    /** The exact value of a position. */
    public static Proof of(Position position, Value value) {
        return of(position, value, Length.EXACT);
    }

    /** The result of a position, with no length. */
    public static Proof of(Position position, Outcome outcome) {
        return of(position.turn(), outcome);
    }

    /** A side's result, with no length. */
    public static Proof of(Side side, Outcome outcome) {
        return new Proof(side, outcome, outcome == Outcome.DRAW ? Length.EXACT : Length.UNKNOWN, 0, 0);
    }

    /** A win or a loss that takes no more than the value's plies. */
    public static Proof atMost(Position position, Value value) {
        return of(position, value, Length.AT_MOST);
    }

    private static Proof of(Position position, Value value, Length length) {
        Side winner = value.outcome() == Outcome.WIN
                ? position.turn()
                : position.turn().other();
        return new Proof(
                position.turn(), value.outcome(), length, value.plies(), Turns.within(position, winner, value.plies()));
    }

    public Optional<Side> winner() {
        return outcome == Outcome.DRAW ? Optional.empty() : Optional.of(outcome == Outcome.WIN ? side : side.other());
    }

    public boolean isWinFor(Side viewer) {
        return outcomeFor(viewer) == Outcome.WIN;
    }

    public Outcome outcomeFor(Side viewer) {
        return viewer == side ? outcome : outcome.opposite();
    }

    /** Whether the move that this is the worth of threw away a win or a draw. A slower win spoils nothing. */
    public boolean spoils(Proof before) {
        return outcome.compareTo(before.outcomeFor(side)) < 0;
    }

    /** The result with its plies, which may be only a bound; nothing for an unknown length. */
    public Optional<Value> value() {
        return length == Length.UNKNOWN ? Optional.empty() : Optional.of(new Value(outcome, plies));
    }

    @Override
    public Proof seenBy(Side viewer) {
        return new Proof(viewer, outcomeFor(viewer), length, plies, moves);
    }

    @Override
    public Proof before(Position position) {
        Side mover = position.turn();
        if (outcome == Outcome.DRAW || length == Length.UNKNOWN) return seenBy(mover);
        return new Proof(mover, outcomeFor(mover), length, plies + 1, isWinFor(mover) ? moves + 1 : moves);
    }

    /** The reverse of {@link #before}: what this worth of a move from that position says of the position after it. */
    public Proof after(Position position) {
        if (plies == 0) return this;
        return new Proof(side, outcome, length, plies - 1, isWinFor(position.turn()) ? moves - 1 : moves);
    }

    @Override
    public double chance() {
        return (1 + advantage()) / 2;
    }

    @Override
    public double advantage() {
        return outcome == Outcome.DRAW ? 0 : outcome == Outcome.WIN ? 1 : -1;
    }

    /** Whether this knows the length better than another proof of the same thing. */
    public boolean saysMoreThan(Proof other) {
        return length == other.length ? plies < other.plies : length.compareTo(other.length) > 0;
    }

    /** Orders equal results. An unknown length counts as a long one. */
    double merit() {
        return -advantage() * (length == Length.UNKNOWN ? Integer.MAX_VALUE : plies);
    }
}
