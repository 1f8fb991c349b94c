package org.sanwu.analysis.endgames.solver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Monitor;

/** Solves tables into a store, smallest unit first. A run that is stopped goes on from the last finished task. */
public final class Solver {
    private static final Comparator<Material> WORK_ORDER = Comparator.<Material>comparingInt(
                    unit -> unit.own() + unit.enemy())
            .thenComparing(Comparator.naturalOrder());

    private final TableStore store;
    private final int threads;
    private final long memory;
    private final @Nullable Cluster cluster;

    /** Uses every core and as much memory as the heap allows. */
    public Solver(TableStore store) {
        this(
                store,
                Runtime.getRuntime().availableProcessors(),
                Runtime.getRuntime().maxMemory(),
                null);
    }

    private Solver(TableStore store, int threads, long memory, @Nullable Cluster cluster) {
        this.store = store;
        this.threads = threads;
        this.memory = memory;
        this.cluster = cluster;
    }

    public Solver withThreads(int count) {
        return new Solver(store, count, memory, cluster);
    }

    /** Uses no more than this, and cuts a unit with bans into smaller tasks if it needs more as a whole. */
    public Solver withMemory(long bytes) {
        return new Solver(store, threads, Math.min(memory, bytes), cluster);
    }

    /** Runs the tasks on a cluster, with the threads and the memory that it gives each. */
    public Solver on(Cluster other) {
        return new Solver(store, other.threads(), other.memory(), other);
    }

    /** The table that has all others below it. */
    public static Material largest(Rules rules) {
        return new Material(rules.stones(Side.WHITE), rules.stones(Side.BLACK));
    }

    /** What it would take to solve the table, its twin and all below them. Opens no file. */
    public Estimate estimate(Rules rules, Material material) {
        return estimate(rules, missing(rules, material));
    }

    /** The memory that the largest task still to be done needs with all threads, if the work is cut as far as it can be. */
    public long leastMemory(Rules rules, Material material) {
        return missing(rules, material).stream()
                .mapToLong(unit -> Cost.of(rules, unit, threads, 0, 0).memory())
                .max()
                .orElse(0);
    }

    /**
     * Solves the table, its twin and all below them, except those whose files are there and pass their checksums.
     * Throws a {@link TableFault} at once if memory or disk would not do. The monitor's stages are {@link Material}s.
     */
    public void solve(Rules rules, Material material, Monitor monitor) {
        List<Material> units = new ArrayList<>();
        for (Material unit : units(rules, material)) {
            List<TableId> tables = TableId.unit(rules, unit);
            ScratchFolder scratch = ScratchFolder.of(store.directory(), rules, unit);
            if (!tables.stream().allMatch(id -> store.isIntact(id, monitor))) units.add(unit);
            else if (scratch.exists()) SolveLock.holding(store.directory(), tables, monitor, scratch::remove);
        }
        requireRoom(rules, material, units);
        List<Cost> costs = costs(rules, units);
        if (cluster != null) {
            run(rules, costs, 0, cluster, monitor);
            return;
        }
        // One unit at a time, so that another solve can take turns with this one.
        double total = costs.stream().mapToDouble(Cost::seconds).sum();
        double done = 0;
        for (Cost cost : costs) {
            monitor.stage(cost.unit());
            run(rules, List.of(cost), 0, Runner.here(cost.threads()), monitor.part(done, cost.seconds() / total));
            done += cost.seconds() / total;
        }
    }

    private void run(Rules rules, List<Cost> units, int locked, Runner runner, Monitor monitor) {
        if (locked == units.size()) {
            TaskGraph.run(store, rules, units, runner, monitor);
            return;
        }
        List<TableId> next = TableId.unit(rules, units.get(locked).unit());
        SolveLock.holding(store.directory(), next, monitor, () -> run(rules, units, locked + 1, runner, monitor));
    }

    /** Throws what {@link #solve} would throw at once for want of memory or disk. */
    public void requireRoom(Rules rules, Material material) {
        requireRoom(rules, material, missing(rules, material));
    }

    /** A unit is named for its table in which the mover has no fewer stones. */
    private static List<Material> units(Rules rules, Material material) {
        return Material.all(rules).stream()
                .filter(unit -> unit.own() >= unit.enemy() && unit.isWithin(material))
                .sorted(WORK_ORDER)
                .toList();
    }

    private List<Material> missing(Rules rules, Material material) {
        return units(rules, material).stream()
                .filter(unit -> !store.has(rules, unit) || !store.has(rules, unit.twin()))
                .toList();
    }

    private List<Cost> costs(Rules rules, List<Material> units) {
        return units.stream().map(unit -> cost(rules, unit)).toList();
    }

    private Cost cost(Rules rules, Material unit) {
        long scratch = ScratchFolder.of(store.directory(), rules, unit).bytes();
        // A cluster wants many tasks, whatever would fit.
        if (cluster != null) return Cost.of(rules, unit, threads, 0, scratch);
        // Each thread needs memory of its own, and a slower solve is better than none.
        Cost cost = Cost.of(rules, unit, threads, memory, scratch);
        while (cost.memory() > memory && cost.threads() > 1)
            cost = Cost.of(rules, unit, cost.threads() / 2, memory, scratch);
        return cost;
    }

    private Estimate estimate(Rules rules, List<Material> units) {
        List<Cost> costs = costs(rules, units);
        long written = 0;
        long disk = 0;
        for (Cost cost : costs) {
            written += cost.disk();
            disk = Math.max(disk, written + cost.scratch());
        }
        return new Estimate(
                units.stream()
                        .flatMap(unit -> TableId.unit(rules, unit).stream().map(TableId::material))
                        .toList(),
                Duration.ofMillis(
                        (long) (1000 * costs.stream().mapToDouble(Cost::seconds).sum())),
                new ByteSize(costs.stream().mapToLong(Cost::memory).max().orElse(0)),
                new ByteSize(disk));
    }

    private void requireRoom(Rules rules, Material material, List<Material> units) {
        Room room = Room.of(store.directory(), memory);
        room.shortage(estimate(rules, units)).ifPresent(shortage -> {
            Material largest = units.stream()
                    .filter(goal -> room.fits(estimate(
                            rules,
                            units.stream().filter(unit -> unit.isWithin(goal)).toList())))
                    .max(Comparator.comparingInt(Material::enemy).thenComparingInt(Material::own))
                    .orElseThrow(
                            () -> TableFault.NOTHING_FITS.exception(material, shortage.needed(), shortage.present()));
            TableFault fault = shortage.ofMemory() ? TableFault.TOO_LITTLE_MEMORY : TableFault.TOO_LITTLE_DISK;
            throw fault.exception(material, shortage.needed(), shortage.present(), largest);
        });
    }
}
