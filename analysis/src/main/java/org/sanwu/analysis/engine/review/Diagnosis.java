package org.sanwu.analysis.engine.review;

/**
 * A cause with its details.
 *
 * @param moves the number that the cause speaks of, or 0
 * @param punished whether the enemy went on to form the pattern that the move allowed
 */
public record Diagnosis(Cause cause, int moves, boolean punished) {
    static Diagnosis of(Cause cause) {
        return new Diagnosis(cause, 0, false);
    }
}
