package org.sanwu.analysis.endgames.files;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.search.RandomPositions;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;

/** Cold move lists and warm probes. Arguments: a folder of tables, rules, a table; such as {@code DIR chengsan 8v8}. */
public final class ProbeBenchmark {
    private static final int COLD = 2_000;
    private static final int ROUNDS = 20;

    private ProbeBenchmark() {}

    public static void main(String[] args) {
        Rules rules = Notation.rules(args[1]);
        Material material = Material.parse(rules, args[2]);
        Random random = new Random(1);
        List<Position> positions = Stream.generate(
                        () -> RandomPositions.endgame(rules, material.own(), material.enemy(), random))
                .limit(COLD)
                .toList();
        double[] millis = new double[COLD];
        for (int i = 0; i < COLD; i++) {
            // A new store has no open file and no block; only the numbering of formations outlives it.
            long start = System.nanoTime();
            try (TableStore store = TableStore.open(Path.of(args[0]))) {
                if (store.moves(positions.get(i)).stream()
                        .anyMatch(move -> move.probe().known().isEmpty())) {
                    throw new IllegalStateException("solve " + material + " first");
                }
            }
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        System.out.printf("first move list of the process: %.0f ms%n", millis[0]);
        Arrays.sort(millis);
        System.out.printf(
                "move list from a cold store: median %.2f ms, 95%% within %.2f ms%n",
                millis[COLD / 2], millis[COLD * 95 / 100]);
        try (TableStore store = TableStore.open(Path.of(args[0]))) {
            List<PackedPosition> packed =
                    positions.stream().map(PackedPosition::of).toList();
            rate(
                    "warm probes of a Position",
                    i -> store.probe(positions.get(i)).known().orElseThrow().plies());
            rate("warm probes of a PackedPosition", i -> store.code(packed.get(i)));
        }
    }

    private static void rate(String name, IntUnaryOperator probe) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        double best = 0;
        long sum = 0;
        for (int round = 0; round < ROUNDS; round++) {
            long start = clock.getCurrentThreadCpuTime();
            for (int i = 0; i < 100 * COLD; i++) sum += probe.applyAsInt(i % COLD);
            best = Math.max(best, 1e5 * COLD / (clock.getCurrentThreadCpuTime() - start));
        }
        System.out.printf("%s: %.1f million a CPU second (checksum %d)%n", name, best, sum);
    }
}
