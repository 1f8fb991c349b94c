package org.sanwu.analysis.endgames.outcomes.solver;

import static org.sanwu.analysis.endgames.outcomes.solver.Planes.ATTACKER;
import static org.sanwu.analysis.endgames.outcomes.solver.Planes.DEFENDER;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.endgames.outcomes.Layer;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.LayerWriter;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/** Solves layers upwards and writes their files. Two arrays, each as long as the largest layer, serve them all. */
final class LayerSolver {
    /** Once a sweep decides less than one position in so many, the next one hands its news to the followers. */
    static final int SPARSE = 150;
    // The share of a layer's time that has passed after the exits and after the sweeps, and the usual sweeps.
    private static final double EXITS_DONE = 0.25;
    private static final double SWEEPS_DONE = 0.8;
    private static final int SWEEPS = 5;

    private final TableStore store;
    private final Crew crew;
    private long[] solved;
    private long[] spare;
    /** The stones of the layer in {@link #solved}, or 0. */
    private int solvedStones;

    /** Makes room for these layers and for the one below each. */
    LayerSolver(TableStore store, List<LayerId> layers, Crew crew) {
        this.store = store;
        this.crew = crew;
        int length = Math.toIntExact(
                layers.stream().mapToLong(LayerCost::words).max().orElse(0));
        solved = new long[length];
        spare = new long[length];
    }

    /** The layer below must be in the store. */
    void solve(LayerId id, Monitor monitor) {
        Occupancies occupancies = id.occupancies();
        Variables variables = new Variables(id.stones());
        Planes planes = new Planes(occupancies, spare);
        takes(id, planes, variables);
        solvedStones = 0;
        Planes exits = new Planes(occupancies, solved);
        SlidePlans plans = new SlidePlans(occupancies, crew);
        crew.forEach(occupancies.slices(), () -> new Exits(id, planes, exits, variables, plans), Exits::settle);
        monitor.progress(EXITS_DONE);
        decide(planes, exits, variables, plans, monitor);
        FlyingSides.correct(id, planes, store.directory(), crew);
        LayerWriter.write(store.directory(), id, planes, crew);
        spare = exits.bits;
        solved = planes.bits;
        solvedStones = id.stones();
    }

    private void takes(LayerId id, Planes survives, Variables variables) {
        if (id.stones() == LayerId.LEAST) {
            Arrays.fill(survives.bits, 0, (int) Planes.length(survives.occupancies), 0);
            return;
        }
        LayerId lower = new LayerId(id.rules(), id.stones() - 1);
        Planes below = new Planes(lower.occupancies(), solved);
        if (solvedStones != lower.stones()) load(store.outcomes().layer(lower.rules(), lower.stones()), below);
        crew.forEach(survives.occupancies.slices(), () -> new Takes(below, survives, variables), Takes::settle);
    }

    private void load(Layer layer, Planes planes) {
        Planes.Limits limits = new Planes.Limits(layer.id());
        crew.forEach(planes.occupancies.slices(), () -> new long[2][planes.words], (cubes, slice) -> {
            layer.read(slice, cubes[0], cubes[1]);
            planes.put(slice, cubes[0], cubes[1]);
            planes.finish(slice, limits);
        });
    }

    private void decide(Planes planes, Planes exits, Variables variables, SlidePlans plans, Monitor monitor) {
        int slices = planes.occupancies.slices();
        crew.forEach(slices, (worker, slice) -> {
            Arrays.fill(planes.bits, planes.start(slice, DEFENDER), planes.start(slice, ATTACKER), -1);
            System.arraycopy(
                    exits.bits, exits.start(slice, ATTACKER), planes.bits, planes.start(slice, ATTACKER), planes.words);
        });
        List<Sweeper> sweepers = crew.each(() -> new Sweeper(planes, exits, variables, plans));
        List<Follower> followers = crew.each(() -> new Follower(planes, exits));
        long few = ((long) slices << planes.stones) / SPARSE;
        long decided = Long.MAX_VALUE;
        boolean last = false;
        for (int sweep = 0; decided > 0 && !last; sweep++) {
            last = decided <= few;
            boolean noting = last;
            // Changing direction carries news both ways.
            boolean backwards = sweep % 2 == 1;
            LongAdder sum = new LongAdder();
            crew.forEach(
                    slices,
                    (worker, i) -> sum.add(sweepers.get(worker)
                            .sweep(backwards ? slices - 1 - i : i, noting ? followers.get(worker) : null)));
            decided = sum.sum();
            monitor.progress(EXITS_DONE + (SWEEPS_DONE - EXITS_DONE) * Math.min(sweep + 1, SWEEPS) / SWEEPS);
        }
        crew.forEach(followers.size(), (worker, i) -> followers.get(i).follow(monitor));
    }
}
