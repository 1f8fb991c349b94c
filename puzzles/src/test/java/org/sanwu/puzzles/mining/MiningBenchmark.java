package org.sanwu.puzzles.mining;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;

/** Mines 100 puzzles of each game from solved tables and from real games, beside the baseline of only probing random positions' moves. */
public final class MiningBenchmark {
    private static final int PUZZLES = 100;
    private static final int PROBED = 10_000;

    private MiningBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path home = Files.createTempDirectory("sanwu-bench");
        try (DataFolder folder = DataFolder.open(home)) {
            folder.setTablesDirectory(SmallTables.STORE.directory());
            for (Game game : Game.values()) {
                new Solver(folder.tables()).solve(game.rules(), Material.SMALL, Monitor.NONE);
                for (Origin origin : List.of(Origin.TABLES, Origin.REAL_GAMES)) {
                    MiningPlan plan = new MiningPlan(game.rules(), Set.of(origin), "", null, null, PUZZLES, 1, 1);
                    time(
                            game + ": puzzles mined from " + origin,
                            () -> plan.mine(folder, Monitor.NONE).puzzles().size());
                }
                PositionSource source = PositionSource.tables(folder.knownValues(), game.rules(), 1);
                time(
                        game + ": baseline, moves probed in " + PROBED + " positions",
                        () -> IntStream.range(0, PROBED)
                                .map(i -> folder.tables()
                                        .moves(source.groups().next().get(0))
                                        .size())
                                .sum());
            }
        } finally {
            try (Stream<Path> files = Files.walk(home)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private static void time(String what, IntSupplier work) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long wall = System.nanoTime();
        long cpu = threads.getCurrentThreadCpuTime();
        int count = work.getAsInt();
        System.out.printf(
                Locale.ROOT,
                "%-55s %7d  wall %5.2f s  CPU %5.2f s%n",
                what,
                count,
                (System.nanoTime() - wall) / 1e9,
                (threads.getCurrentThreadCpuTime() - cpu) / 1e9);
    }
}
