package org.sanwu.analysis.engine.review;

import org.sanwu.analysis.engine.learning.Evaluator;
import org.sanwu.analysis.values.Assessment;

/**
 * How well a side stands, from 0 to 1, for comparing moves. Half of it is the chance of winning. The other half levels
 * off much later, so that a stone thrown away still counts when the game is already lopsided.
 */
final class Standing {
    private static final double WIDE_SCALE = 5.0 * Evaluator.STONE;
    private static final int AS_GOOD_AS_WON = 20 * Evaluator.STONE;

    private Standing() {}

    static double of(Assessment value) {
        if (!(value instanceof Assessment.Estimate estimate)) return value.chance();
        return estimate.chance() / 2 + (1 + Math.tanh(estimate.score() / WIDE_SCALE)) / 4;
    }

    /** The estimate nearest to a value, for a position of which that value is only one move's worth. */
    static Assessment.Estimate asEstimate(Assessment value) {
        return value instanceof Assessment.Estimate estimate
                ? estimate
                : new Assessment.Estimate(value.side(), (int) Math.round((2 * value.chance() - 1) * AS_GOOD_AS_WON));
    }

    /** How many stones better the first is than the second. */
    static double stonesBetween(Assessment higher, Assessment lower) {
        return (double) (asEstimate(higher).score()
                        - asEstimate(lower.seenBy(higher.side())).score())
                / Evaluator.STONE;
    }
}
