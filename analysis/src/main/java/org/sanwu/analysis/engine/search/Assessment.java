package org.sanwu.analysis.engine.search;

import java.util.Optional;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;

/** What the engine says of a position or a move, for the side to move: a proof or an estimate, never a mixture. */
public sealed interface Assessment {
    /**
     * A result that holds against every defence.
     *
     * @param value a win or a loss takes at most its plies
     * @param shortest whether the plies are exactly those of best play; true for a draw
     */
    record Proof(Value value, boolean shortest) implements Assessment {}

    /** A guess in hundredths of a stone. Zero is level, and is no draw. */
    record Estimate(int score) implements Assessment {}

    /** The result, if it is proved. */
    default Optional<Outcome> outcome() {
        return this instanceof Proof proof ? Optional.of(proof.value().outcome()) : Optional.empty();
    }

    /** The same seen by the other side. */
    default Assessment opposite() {
        if (this instanceof Proof proof) {
            return new Proof(
                    new Value(proof.value().outcome().opposite(), proof.value().plies()), proof.shortest());
        }
        return new Estimate(-((Estimate) this).score());
    }

    /** What the move that led here is worth to the side that made it, which may be the side to move again. */
    default Assessment beforeMove(boolean sameSideMovesAgain) {
        if (this instanceof Proof proof)
            return new Proof(proof.value().beforeMove(sameSideMovesAgain), proof.shortest());
        return sameSideMovesAgain ? this : opposite();
    }

    /** From -1 for a proved loss to 1 for a proved win. An estimate stays well inside that. */
    default double advantage() {
        if (this instanceof Estimate estimate) return 0.85 * Math.tanh(estimate.score() / 300.0);
        return Integer.signum(Scores.of(((Proof) this).value()));
    }
}
