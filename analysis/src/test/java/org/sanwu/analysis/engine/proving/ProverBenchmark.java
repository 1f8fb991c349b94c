package org.sanwu.analysis.engine.proving;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.RandomPositions;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/**
 * The CPU time of a proof on one thread, with an empty memory and without the book. Arguments: a folder of tables, and
 * pairs of placements made and positions wanted; such as {@code DIR 10 41 6 21}. The table cache starts cold and is kept.
 */
public final class ProverBenchmark {
    private static final int RANDOM_PLIES = 3;
    private static final SearchLimit PLAYER = SearchLimit.ofNodes(5_000);

    private ProverBenchmark() {}

    public static void main(String[] args) {
        Rules rules = Notation.rules("chengsan");
        try (TableStore store = TableStore.open(Path.of(args[0]))) {
            for (int i = 1; i + 1 < args.length; i += 2) {
                int placements = Integer.parseInt(args[i]);
                int count = Integer.parseInt(args[i + 1]);
                Random random = new Random(placements);
                measure(
                        placements + " placements, played",
                        store,
                        Stream.generate(() -> played(rules, placements, random))
                                .limit(count)
                                .toList());
                measure(
                        placements + " placements, random",
                        store,
                        Stream.generate(() -> RandomPositions.wander(rules.start(), placements, random))
                                .limit(count)
                                .toList());
            }
        }
    }

    /** A few random plies, and then the engine against itself. */
    static Position played(Rules rules, int placements, Random random) {
        Engine engine = new Engine(ValueLookup.NONE);
        Position position = RandomPositions.wander(rules.start(), Math.min(placements, RANDOM_PLIES), random);
        for (int ply = RANDOM_PLIES; ply < placements; ply++) {
            position = position.play(
                    engine.analyse(position, PLAYER, Monitor.NONE).best().orElseThrow());
        }
        return position;
    }

    private static void measure(String name, TableStore store, List<Position> positions) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        int count = positions.size();
        double[] seconds = new double[count];
        long[] nodes = new long[count];
        for (int i = 0; i < count; i++) {
            PlacingProver prover = new PlacingProver(Endings.of(store), Proofs.NONE, 1, PlacingProver.USUAL_MEMORY);
            long start = clock.getCurrentThreadCpuTime();
            if (prover.outcome(positions.get(i), Monitor.NONE).isEmpty())
                throw new IllegalStateException("solve the outcomes first");
            seconds[i] = (clock.getCurrentThreadCpuTime() - start) / 1e9;
            nodes[i] = prover.nodes();
        }
        Arrays.sort(seconds);
        Arrays.sort(nodes);
        System.out.printf(
                "%s: median %.3f s and %,d nodes; longest %.2f s; %.1f million nodes a second%n",
                name,
                seconds[count / 2],
                nodes[count / 2],
                seconds[count - 1],
                Arrays.stream(nodes).sum() / Arrays.stream(seconds).sum() / 1e6);
    }
}
