package org.sanwu.analysis.endgames.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.numbering.FormationCounts;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.solver.parts.Plan;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;

class TaskGraphTest {
    private static final Rules WUFU = Game.WUFU.rules();
    private static final Material FOUR_THREE = new Material(4, 3);

    private static final long LONG_AGO = 1_000_000_000_000L;

    @TempDir
    Path directory;

    private TableStore store;
    private Path scratch;

    /** Three threads, which note each task that they have finished. */
    private static final class Pool implements Cluster {
        final List<Task> finished = new CopyOnWriteArrayList<>();
        private final ExecutorService threads = Executors.newFixedThreadPool(3);
        private final Consumer<Task> before;

        Pool(Consumer<Task> before) {
            this.before = before;
        }

        @Override
        public CompletableFuture<?> start(Task task, Monitor monitor) {
            return CompletableFuture.runAsync(
                    () -> {
                        before.accept(task);
                        task.run(1, monitor);
                        finished.add(task);
                    },
                    threads);
        }

        @Override
        public int threads() {
            return 1;
        }

        @Override
        public long memory() {
            return 1 << 30;
        }

        @Override
        public void close() {
            threads.shutdown();
        }
    }

    @BeforeEach
    void open() {
        store = TableStore.open(directory);
        scratch = directory.resolve("wufu/4v3.parts");
    }

    @AfterEach
    void close() {
        store.close();
    }

    private List<Task> solveOnAPool(Consumer<Task> before) {
        try (Pool pool = new Pool(before)) {
            new Solver(store).on(pool).solve(WUFU, FOUR_THREE, Monitor.NONE);
            return pool.finished;
        }
    }

    private void assertSolvedAndTidy() {
        Path whole = SmallTables.of(WUFU).directory();
        assertThat(store.ids())
                .hasSize(3)
                .allSatisfy(id -> assertThat(id.file(directory)).hasSameBinaryContentAs(id.file(whole)));
        assertThat(directory.resolve("wufu").toFile().list())
                .containsExactlyInAnyOrder(".locks", "3v3.swt", "3v4.swt", "4v3.swt");
    }

    @Test
    void aFailedSolveGoesOnFromItsFinishedTasksAndRedoesADamagedPart() throws IOException {
        int tables = Plan.of(WUFU, FOUR_THREE).size() - 2;
        Consumer<Task> failToWriteTables = task -> {
            if (task.own() == 4 && task.step() >= tables) throw new ArithmeticException("planted");
        };
        assertThatThrownBy(() -> solveOnAPool(failToWriteTables)).isInstanceOf(ArithmeticException.class);
        File largest = Collections.max(List.of(scratch.toFile().listFiles()), Comparator.comparingLong(File::length));
        byte[] bytes = Files.readAllBytes(largest.toPath());
        bytes[bytes.length / 2] ^= 1;
        Files.write(largest.toPath(), bytes);
        int missing = Plan.of(WUFU, FOUR_THREE)
                .unfinished(store, scratch, Monitor.NONE)
                .size();

        // The two tables and the damaged part; and any last part that the failure cut short.
        assertThat(missing).isBetween(3, 6);
        assertThat(solveOnAPool(task -> {})).hasSize(missing);
        assertSolvedAndTidy();
    }

    @Test
    void oneComputerFinishesWhatAClusterBegan() {
        try (Pool pool = new Pool(task -> {})) {
            Monitor afterSomeParts =
                    () -> pool.finished.stream().filter(task -> task.own() == 4).count() >= 5;
            assertThatThrownBy(() -> new Solver(store).on(pool).solve(WUFU, FOUR_THREE, afterSomeParts))
                    .isInstanceOf(CancellationException.class);
        }
        File[] begun = scratch.toFile().listFiles();
        assertThat(begun).hasSizeGreaterThanOrEqualTo(5).allMatch(file -> file.setLastModified(LONG_AGO));
        AtomicReference<List<Long>> lastSeen = new AtomicReference<>();
        List<Double> shares = new CopyOnWriteArrayList<>();
        new Solver(store).withThreads(1).solve(WUFU, FOUR_THREE, new Monitor() {
            @Override
            public boolean cancelled() {
                return false;
            }

            @Override
            public void progress(double share) {
                shares.add(share);
                File[] parts = scratch.toFile().listFiles();
                if (parts != null)
                    lastSeen.set(Stream.of(parts).map(File::lastModified).toList());
            }
        });
        assertSolvedAndTidy();
        assertThat(lastSeen.get())
                .hasSizeGreaterThan(begun.length)
                .filteredOn(time -> time == LONG_AGO)
                .hasSameSizeAs(begun);
        assertThat(shares.get(shares.size() - 1)).isBetween(0.999, 1.001);
        assertThat(shares.stream().map(share -> Math.round(100 * share))).isSorted();
    }

    @Test
    void partsLeftAfterTheTablesWereWrittenAreRemoved() throws IOException {
        SmallTables.copyTo(directory);
        Files.writeString(Files.createDirectory(scratch).resolve("left"), "over");
        new Solver(store).solve(WUFU, FOUR_THREE, Monitor.NONE);
        assertThat(scratch).doesNotExist();
    }

    @Test
    void aUnitIsCutOnlyIfItHasBansAndDoesNotFit() {
        Material six = new Material(6, 6);
        assertThat(Cost.of(WUFU, six, 2, 16L << 30, 0).isCut()).isFalse();
        assertThat(Cost.of(WUFU, six, 2, 3L << 30, 0).isCut()).isTrue();
        assertThat(Cost.of(Game.CHENGSAN.rules(), six, 2, 0, 0).isCut()).isFalse();
    }

    @Test
    void aSolveUsesFewerThreadsRatherThanBeRefused() {
        long allowed = 450_000_000;
        Material five = new Material(5, 5);
        Solver solver = new Solver(store).withThreads(16).withMemory(allowed);
        assertThat(solver.leastMemory(WUFU, five)).isGreaterThan(allowed);
        assertThat(solver.estimate(WUFU, five).memory().bytes()).isLessThan(allowed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wufu", "wufu,reform-ban=1"})
    void theCensusAgreesWithTheNumbering(String name) {
        Rules rules = Notation.rules(name);
        for (int stones = 3; stones <= 5; stones++) {
            int count = Formations.of(rules, stones).count();
            assertThat(FormationCounts.total(FormationCounts.of(rules, stones), kind -> true))
                    .isEqualTo(count);
            assertThat(new Census(rules).formations(stones)).isBetween(0.99 * count, 1.01 * count);
        }
    }
}
