package org.sanwu.analysis.endgames.solver;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/** Solves tables into a store, smallest unit first. A run that is stopped goes on from the last finished unit. */
public final class Solver {
    private static final Comparator<Material> WORK_ORDER = Comparator.<Material>comparingInt(
                    unit -> unit.own() + unit.enemy())
            .thenComparing(Comparator.naturalOrder());

    private final TableStore store;
    private final int threads;
    private final long memory;

    /** Uses every core and as much memory as the heap allows. */
    public Solver(TableStore store) {
        this(store, Runtime.getRuntime().availableProcessors(), Long.MAX_VALUE);
    }

    private Solver(TableStore store, int threads, long memory) {
        this.store = store;
        this.threads = threads;
        this.memory = memory;
    }

    public Solver withThreads(int count) {
        return new Solver(store, count, memory);
    }

    public Solver withMemory(long bytes) {
        return new Solver(store, threads, bytes);
    }

    /** The table that has all others below it. */
    public static Material largest(Rules rules) {
        return new Material(rules.stones(Side.WHITE), rules.stones(Side.BLACK));
    }

    /** What it would take to solve the table, its twin and all below them.  Reads no file. */
    public Estimate estimate(Rules rules, Material material) {
        return estimate(rules, missing(rules, material));
    }

    /**
     * Solves the table, its twin and all below them, except those whose files are there and pass their checksums.
     * Throws a {@link TableFault} at once if memory or disk would not do. The monitor's stages are {@link Material}s.
     */
    public void solve(Rules rules, Material material, Monitor monitor) {
        List<Material> units = units(rules, material).stream()
                .filter(unit -> !intact(rules, unit, monitor))
                .toList();
        requireRoom(rules, material, units);
        double total = units.stream()
                .mapToDouble(unit -> Cost.of(rules, unit, threads).seconds())
                .sum();
        double done = 0;
        try (Crew crew = new Crew(threads, monitor)) {
            for (Material unit : units) {
                double start = done / total;
                double seconds = Cost.of(rules, unit, threads).seconds();
                monitor.stage(unit);
                SolveLock.holding(store.directory(), ids(rules, unit), monitor, () -> {
                    List<TableId> wanted = ids(rules, unit).stream()
                            .filter(id -> !store.isIntact(id, monitor))
                            .toList();
                    if (wanted.isEmpty()) return;
                    // A sound twin stays as it is, for it may be open.
                    wanted.forEach(store::delete);
                    new Unit(store.directory(), rules, unit, crew, monitor.part(start, seconds / total)::progress)
                            .solve(wanted);
                });
                store.changed();
                done += seconds;
                monitor.progress(done / total);
            }
        }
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

    private Estimate estimate(Rules rules, List<Material> units) {
        List<Cost> costs =
                units.stream().map(unit -> Cost.of(rules, unit, threads)).toList();
        return new Estimate(
                units.stream().flatMap(unit -> Unit.tables(unit).stream()).toList(),
                Duration.ofMillis(
                        (long) (1000 * costs.stream().mapToDouble(Cost::seconds).sum())),
                new ByteSize(costs.stream().mapToLong(Cost::memory).max().orElse(0)),
                new ByteSize(costs.stream().mapToLong(Cost::disk).sum()));
    }

    private List<Material> missing(Rules rules, Material material) {
        return units(rules, material).stream()
                .filter(unit -> !Unit.tables(unit).stream().allMatch(table -> store.has(rules, table)))
                .toList();
    }

    private boolean intact(Rules rules, Material unit, Monitor monitor) {
        return ids(rules, unit).stream().allMatch(id -> store.isIntact(id, monitor));
    }

    private static List<TableId> ids(Rules rules, Material unit) {
        return Unit.tables(unit).stream()
                .map(table -> new TableId(rules, table))
                .toList();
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
