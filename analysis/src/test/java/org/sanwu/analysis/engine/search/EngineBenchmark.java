package org.sanwu.analysis.engine.search;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.Perft;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/**
 * Perft leaves and searched nodes a second on one thread, without tables, over positions from all through seeded games.
 * Perft counts the last ply's moves without playing them.
 */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class EngineBenchmark {
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    @Param({"chengsan", "wufu", "morris"})
    public String rules = "";

    private final Engine engine = new Engine(ValueLookup.NONE);
    private final List<Position> positions = new ArrayList<>();

    /** JMH reports each for a second of wall time, so their ratio is the speed that a busy machine does not blur. */
    @AuxCounters
    @State(Scope.Thread)
    public static class Work {
        public long nodes;
        public long cpuMicros;

        @Setup(Level.Iteration)
        public void reset() {
            nodes = 0;
            cpuMicros = 0;
        }

        void measure(LongSupplier task) {
            long started = CLOCK.getCurrentThreadCpuTime();
            nodes += task.getAsLong();
            cpuMicros += (CLOCK.getCurrentThreadCpuTime() - started) / 1000;
        }
    }

    @Setup
    public void play() {
        Position position = RandomPositions.wander(Notation.rules(rules).start(), 4, new Random(1));
        for (int ply = 0; ply < 40 && position.result().isEmpty(); ply++) {
            if (ply % 5 == 0) positions.add(position);
            position = position.play(engine.choose(List.of(position), SearchLimit.ofDepth(3), Monitor.NONE));
        }
    }

    @Benchmark
    public void perft(Work work) {
        for (Position position : positions) work.measure(() -> Perft.count(position, 5));
    }

    @Benchmark
    public void search(Work work) {
        for (Position position : positions) {
            work.measure(() -> engine.analyse(position, SearchLimit.ofNodes(500_000), Monitor.NONE)
                    .nodes());
        }
    }

    public static void main(String[] args) throws RunnerException {
        for (RunResult run : new Runner(new OptionsBuilder()
                        .include(EngineBenchmark.class.getName())
                        .build())
                .run()) {
            double nodes = run.getSecondaryResults().get("nodes").getScore();
            System.out.printf(
                    "%-9s %-7s %6.1f million a CPU second, %6.1f million a second%n",
                    run.getParams().getParam("rules"),
                    run.getPrimaryResult().getLabel(),
                    nodes / run.getSecondaryResults().get("cpuMicros").getScore(),
                    nodes / 1e6);
        }
    }
}
