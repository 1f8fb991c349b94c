package org.sanwu.analysis.endgames.solver;

import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.solver.rounds.Frontier;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;

/**
 * How a unit will be cut, and what it will cost. Nothing is built to find out. Memory is an upper bound; time and disk
 * are fitted averages.
 *
 * @param isCut whether each step is a task of its own, and the parts wait on disk
 * @param scratch the bytes of parts that are still to be written
 */
record Cost(Material unit, int threads, boolean isCut, double seconds, long memory, long disk, long scratch) {
    private static final long BASE_MEMORY = 64 << 20;
    private static final double TABLE_BYTES = 0.4;
    private static final double SCRATCH_BYTES = 0.5;

    /** {@code scratchBytes} are those that a solve that was stopped has left. */
    static Cost of(Rules rules, Material unit, int threads, long allowed, long scratchBytes) {
        Census census = new Census(rules);
        double slots = sum(unit, census::slots);
        double seconds = sum(unit, table -> cpuSeconds(census, table))
                / Math.pow(Math.min(threads, Runtime.getRuntime().availableProcessors()), 0.9);
        long disk = (long) (TABLE_BYTES * slots);
        double rounds = rounds(census, unit, threads);
        if (rules.reformBan() == 0) return new Cost(unit, threads, false, seconds, heap(rounds), disk, 0);

        double formations = census.formations(unit.own()) + census.formations(unit.enemy());
        double always = cacheBytes(rules, unit) + formations * (100 + 12.0 * threads);
        long whole = heap(always + Math.max(rounds, 1.1 * slots + rounds / 2));
        // The heap has other tenants, and running out would lose the whole unit.
        if (whole <= allowed / 4 * 3 && scratchBytes == 0)
            return new Cost(unit, threads, false, seconds, whole, disk, 0);
        double left = Math.max(0, 1 - scratchBytes / (SCRATCH_BYTES * slots));
        long scratch = (long) (left * SCRATCH_BYTES * slots);
        return new Cost(unit, threads, true, seconds * (0.1 + 0.9 * left), heap(always + rounds), disk, scratch);
    }

    /** Fitted to the profile and the times in docs/performance.md. */
    private static double cpuSeconds(Census census, Material table) {
        double plain = census.plainSlots(table);
        if (census.rules().reformBan() == 0) return 110e-9 * plain;
        return 130e-9 * plain
                + 65e-9 * (census.slots(table) - plain)
                + 550e-9 * census.slotsBeforeTakes(table)
                + 0.85e-9 * census.pairs(table);
    }

    /** How much of the tables below a task keeps unpacked. */
    static long cacheBytes(Rules rules, Material unit) {
        return Math.max(16 << 20, (long) new Census(rules).plainSlots(unit) / 5);
    }

    /** The counters, the agenda, and then the results with their frontiers or the smaller table. */
    private static double rounds(Census census, Material unit, int threads) {
        boolean bans = census.rules().reformBan() > 0;
        double slots = sum(unit, census::slotsInRounds);
        // With bans the agenda lists the positions that can close a pattern, and else those that have.
        double agenda = 2 * slots * Math.min(1, (bans ? 2 : 1) * census.closingShare(unit.own()));
        double results = slots * (1 + Math.min(threads, Frontier.MOST_LANES) / 4.0);
        double smaller = bans ? 0 : smaller(census, unit);
        double slices = census.plainSlices(unit.own()) + census.plainSlices(unit.enemy());
        double buffers = 50.0 * threads * Math.max(slots / census.plainSlices(unit.enemy()), 100_000);
        return slots + agenda + Math.max(results, smaller) + 500 * slices + buffers;
    }

    /** A blocked side of Wu Fu Qi loses a stone, and so reads a second table. */
    private static double smaller(Census census, Material unit) {
        DoubleStream read = Stream.of(unit, unit.twin())
                .filter(table -> table.enemy() > Material.LEAST)
                .mapToDouble(table -> census.slots(new Material(table.enemy() - 1, table.own())));
        return census.rules().hasTakePhases() ? read.sum() : read.max().orElse(0);
    }

    private static double sum(Material unit, ToDoubleFunction<Material> ofTable) {
        return Stream.of(unit, unit.twin()).distinct().mapToDouble(ofTable).sum();
    }

    /** The collector needs room beside what is held. */
    private static long heap(double held) {
        return BASE_MEMORY + (long) (1.1 * held);
    }
}
