package org.sanwu.analysis.values;

import java.util.Comparator;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.tablebase.Outcome;

/** A move with what it is worth to the side that makes it, if anything is known. */
public record RatedMove(Move move, Optional<Assessment> worth) {
    /** Wins, quickest first; then draws among the estimates; then losses. A move of unknown worth may beat a draw. */
    public static final Comparator<RatedMove> BEST_FIRST = Comparator.<RatedMove>comparingDouble(
                    rated -> rated.worth.map(Assessment::advantage).orElse(Double.MIN_VALUE))
            .thenComparingDouble(rated -> rated.proof().map(Proof::merit).orElse(0.0))
            .reversed();

    public Optional<Proof> proof() {
        return worth.flatMap(Assessment::proof);
    }

    public boolean is(Outcome outcome) {
        return proof().filter(proof -> proof.outcome() == outcome).isPresent();
    }
}
