package org.sanwu.analysis.tablebase;

import java.util.Comparator;
import org.sanwu.analysis.rules.Move;

/** A move with what it is worth to the side that makes it, the move itself counted in the plies. */
public record MoveValue(Move move, Probe probe) {
    /** Wins, quickest first; then unknown moves; then draws; then losses, longest defence first. */
    public static final Comparator<MoveValue> BEST_FIRST = Comparator.<MoveValue, Value>comparing(
                    rated -> rated.probe.known().orElse(Value.win(Integer.MAX_VALUE)))
            .reversed();
}
