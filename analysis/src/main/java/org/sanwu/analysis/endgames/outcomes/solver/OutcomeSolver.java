package org.sanwu.analysis.endgames.outcomes.solver;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.OutcomeFault;
import org.sanwu.analysis.endgames.outcomes.OutcomeTables;
import org.sanwu.analysis.endgames.solver.Estimate;
import org.sanwu.analysis.endgames.solver.Room;
import org.sanwu.analysis.endgames.solver.SolveLock;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/** Solves outcome tables into a store, fewest stones first. A run that is stopped goes on from the last finished layer. */
public final class OutcomeSolver {
    /** From so many words on, a layer's garbage is worth a collection. */
    private static final long LARGE = 10_000_000;

    private final TableStore store;
    private final int threads;
    private final long memory;

    /** Uses every core and as much memory as the heap allows. */
    public OutcomeSolver(TableStore store) {
        this(
                store,
                Runtime.getRuntime().availableProcessors(),
                Runtime.getRuntime().maxMemory());
    }

    OutcomeSolver(TableStore store, int threads, long memory) {
        this.store = store;
        this.threads = threads;
        this.memory = memory;
    }

    public OutcomeSolver withThreads(int count) {
        return new OutcomeSolver(store, count, memory);
    }

    /** What it would take to solve the layers up to so many stones. Reads no file. */
    public Estimate estimate(Rules rules, int stones) {
        return estimate(missing(rules, stones));
    }

    /** Throws what {@link #solve} would throw at once. */
    public void requireRoom(Rules rules, int stones) {
        requireRoom(missing(rules, stones));
    }

    /**
     * Solves the layers up to so many stones, except those whose files are there and pass their checksums. Throws an
     * {@link OutcomeFault} at once if memory or disk would not do. The monitor's stages are {@link LayerId}s, after the
     * {@link Material}s of the tables with lengths that flying needs.
     */
    public void solve(Rules rules, int stones, Monitor monitor) {
        List<LayerId> layers =
                layers(rules, stones).filter(id -> !store.isIntact(id, monitor)).toList();
        if (layers.isEmpty()) return;
        requireRoom(layers);
        double done = seconds(forFlying(layers));
        double total = done
                + layers.stream()
                        .mapToDouble(id -> LayerCost.of(id, threads).seconds())
                        .sum();
        LayerId last = layers.get(layers.size() - 1);
        if (rules.flying()) lengths().solve(last.rules(), FlyingSides.needed(last), monitor.part(0, done / total));
        try (Crew crew = new Crew(threads, monitor)) {
            LayerSolver solver = new LayerSolver(store, layers, crew);
            for (LayerId id : layers) {
                double seconds = LayerCost.of(id, threads).seconds();
                Monitor part = monitor.part(done / total, seconds / total);
                monitor.stage(id);
                SolveLock.holding(store.directory(), List.of(id), monitor, () -> {
                    if (store.isIntact(id, monitor)) return;
                    store.delete(id);
                    solver.solve(id, part);
                });
                store.changed();
                // Left to itself the collector would let the plans of many layers pile up, far past the estimate.
                if (LayerCost.words(id) > LARGE) System.gc();
                done += seconds;
                monitor.progress(done / total);
            }
        }
    }

    private static Stream<LayerId> layers(Rules rules, int stones) {
        if (!OutcomeTables.covers(rules))
            throw OutcomeFault.HAS_BANS.exception(rules, rules.with(Option.REFORM_BAN, "0"));
        int most = OutcomeTables.mostStones(rules);
        if (stones < LayerId.LEAST || stones > most)
            throw OutcomeFault.NO_SUCH_LAYER.exception(stones, LayerId.LEAST, most);
        return IntStream.rangeClosed(LayerId.LEAST, stones).mapToObj(each -> new LayerId(rules, each));
    }

    private List<LayerId> missing(Rules rules, int stones) {
        return layers(rules, stones)
                .filter(id -> !store.outcomes().has(rules, id.stones()))
                .toList();
    }

    private Solver lengths() {
        return new Solver(store).withThreads(threads).withMemory(memory);
    }

    private Estimate forFlying(List<LayerId> layers) {
        if (layers.isEmpty() || !layers.get(0).rules().flying()) return Estimate.NOTHING;
        LayerId last = layers.get(layers.size() - 1);
        return lengths().estimate(last.rules(), FlyingSides.needed(last));
    }

    private static double seconds(Estimate estimate) {
        return estimate.time().toMillis() / 1000.0;
    }

    private Estimate estimate(List<LayerId> layers) {
        Estimate flying = forFlying(layers);
        List<LayerCost> costs =
                layers.stream().map(id -> LayerCost.of(id, threads)).toList();
        return new Estimate(
                layers.stream().flatMap(id -> id.materials().stream()).toList(),
                flying.time().plusMillis((long)
                        (1000 * costs.stream().mapToDouble(LayerCost::seconds).sum())),
                new ByteSize(costs.stream()
                        .mapToLong(LayerCost::memory)
                        .reduce(flying.memory().bytes(), Math::max)),
                new ByteSize(flying.disk().bytes()
                        + costs.stream().mapToLong(LayerCost::disk).sum()));
    }

    private void requireRoom(List<LayerId> layers) {
        Room room = Room.of(store.directory(), memory);
        room.shortage(estimate(layers)).ifPresent(shortage -> {
            int goal = layers.get(layers.size() - 1).stones();
            int fitting = (int) IntStream.rangeClosed(1, layers.size())
                    .takeWhile(count -> room.fits(estimate(layers.subList(0, count))))
                    .count();
            if (fitting == 0) throw OutcomeFault.NOTHING_FITS.exception(goal, shortage.needed(), shortage.present());
            OutcomeFault fault = shortage.ofMemory() ? OutcomeFault.TOO_LITTLE_MEMORY : OutcomeFault.TOO_LITTLE_DISK;
            throw fault.exception(
                    goal,
                    shortage.needed(),
                    shortage.present(),
                    layers.get(fitting - 1).stones());
        });
    }
}
