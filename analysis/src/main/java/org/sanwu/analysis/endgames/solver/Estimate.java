package org.sanwu.analysis.endgames.solver;

import java.time.Duration;
import java.util.List;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.ByteSize;

/**
 * What a solve is expected to cost.
 *
 * @param tables those still to solve, in the order of the work
 * @param memory the most that any unit needs at once
 */
public record Estimate(List<Material> tables, Duration time, ByteSize memory, ByteSize disk) {
    public static final Estimate NOTHING = new Estimate(List.of(), Duration.ZERO, new ByteSize(0), new ByteSize(0));

    public Estimate {
        tables = List.copyOf(tables);
    }
}
