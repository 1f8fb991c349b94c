package org.sanwu.analysis.values;

import java.util.Optional;
import org.sanwu.analysis.engine.learning.Evaluator;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;

/** What is known of a position or a move, seen by one side: a {@link Proof} or an estimate, never a mixture. */
public sealed interface Assessment permits Proof, Assessment.Estimate {

    /** A guess in hundredths of a stone. Zero is level, and is no draw. */
    record Estimate(Side side, int score) implements Assessment {
        @Override
        public Estimate seenBy(Side viewer) {
            return viewer == side ? this : new Estimate(viewer, -score);
        }

        @Override
        public Estimate before(Position position) {
            return seenBy(position.turn());
        }

        @Override
        public double chance() {
            return Evaluator.chance(score);
        }

        @Override
        public double advantage() {
            return 0.85 * Math.tanh(score / 300.0);
        }
    }

    /** Whose view this is. */
    Side side();

    Assessment seenBy(Side viewer);

    /** What a move from that position to this one is worth to the side that makes it, the move itself counted. */
    Assessment before(Position position);

    /** The side's chance of winning from 0 to 1, a draw counting as half a win. */
    double chance();

    /** From -1 for a proved loss to 1 for a proved win. An estimate stays well inside that. */
    double advantage();

    default Optional<Proof> proof() {
        return this instanceof Proof proof ? Optional.of(proof) : Optional.empty();
    }

    /** Whether nothing more can be learnt: a draw, or a result with its true length. */
    default boolean isExact() {
        return this instanceof Proof proof && proof.length() == Proof.Length.EXACT;
    }

    /** Whichever of two assessments of the same thing says more. Of two estimates that is the later one. */
    default Assessment refinedBy(Assessment later) {
        if (!(this instanceof Proof proof)) return later;
        return later instanceof Proof other && other.saysMoreThan(proof) ? other : proof;
    }
}
