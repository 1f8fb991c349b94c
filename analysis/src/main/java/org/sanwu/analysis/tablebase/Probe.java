package org.sanwu.analysis.tablebase;

import java.util.Optional;
import org.sanwu.analysis.fault.Fault;

/** What the tables say of a position. Only {@link Solved} carries a value; none of the others is a draw. */
public sealed interface Probe {
    /** The exact value. */
    record Solved(Value value) implements Probe {}

    /** Stones are still being placed, and no table covers that. */
    record OutOfRange() implements Probe {}

    /** The answer needs a table that has not been solved. */
    record NotBuilt(Material material) implements Probe {}

    /** The answer needs a table whose file cannot be trusted. */
    record Damaged(Material material, Fault fault) implements Probe {}

    /** The value, if it is known. */
    default Optional<Value> known() {
        return this instanceof Solved solved ? Optional.of(solved.value()) : Optional.empty();
    }
}
