package org.sanwu.analysis.endgames.outcomes;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Random;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Outcome;

/** Probes as a proof of the placing phase makes them. Arguments: a folder of tables, rules, stones; such as {@code DIR chengsan 20}. */
public final class OutcomeProbeBenchmark {
    private static final int PROBES = 1 << 18;

    private OutcomeProbeBenchmark() {}

    public static void main(String[] args) {
        Rules rules = Notation.rules(args[1]);
        int stones = Integer.parseInt(args[2]);
        Random random = new Random(1);
        int[] own = new int[PROBES];
        int[] enemy = new int[PROBES];
        for (int i = 0; i < PROBES; i++) {
            int occupied = subset(rules.board().all(), stones, random);
            own[i] = subset(occupied, stones / 2, random);
            enemy[i] = occupied ^ own[i];
        }
        rate("every block unpacked anew", TableStore.open(Path.of(args[0]), 1), rules, own, enemy, 1);
        rate("cached", TableStore.open(Path.of(args[0]), Long.MAX_VALUE), rules, own, enemy, 10);
    }

    private static int subset(int points, int size, Random random) {
        int set = points;
        while (Integer.bitCount(set) > size) set &= ~(1 << random.nextInt(Integer.SIZE));
        return set;
    }

    private static void rate(String name, TableStore store, Rules rules, int[] own, int[] enemy, int rounds) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        OutcomeProber prober = store.outcomes().prober(rules);
        long best = Long.MAX_VALUE;
        int won = 0;
        for (int round = 0; round < rounds; round++) {
            long start = clock.getCurrentThreadCpuTime();
            for (int i = 0; i < PROBES; i++) {
                if (Objects.requireNonNull(prober.outcome(own[i], enemy[i]), "solve the layer first") == Outcome.WIN)
                    won++;
            }
            best = Math.min(best, clock.getCurrentThreadCpuTime() - start);
        }
        store.close();
        System.out.printf("random probes, %s: %d ns of CPU each (%d won)%n", name, best / PROBES, won / rounds);
    }
}
