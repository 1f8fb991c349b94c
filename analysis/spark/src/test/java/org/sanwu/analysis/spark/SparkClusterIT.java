package org.sanwu.analysis.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.spark.ExecutorLostFailure;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Cluster;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.endgames.solver.Task;
import org.sanwu.analysis.endgames.solver.parts.Plan;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.Monitor;

/** Two executors, each a process of its own, on loopback. */
@Timeout(300)
class SparkClusterIT {
    private static final Rules WUFU = Notation.rules("wufu");

    private static SparkCluster cluster;

    @BeforeAll
    static void connect() {
        cluster = (SparkCluster) Cluster.connector().connect("local-cluster[2,1,512]", 1, 0);
    }

    @AfterAll
    static void close() {
        cluster.close();
    }

    @Test
    void anExecutorKilledInMidTaskChangesNoByte(@TempDir Path shared, @TempDir Path local) throws Exception {
        Watcher watcher = new Watcher();
        cluster.context.sc().addSparkListener(watcher);
        try (TableStore there = TableStore.open(shared);
                TableStore here = TableStore.open(local)) {
            CompletableFuture<Void> solve = CompletableFuture.runAsync(
                    () -> new Solver(there).on(cluster).solve(WUFU, Material.SMALL, Monitor.NONE));
            while (!solve.isDone() && !(watcher.writer.isDone() && isHalfWritten(shared))) Thread.sleep(5);
            watcher.writer.getNow(List.of()).forEach(ProcessHandle::destroyForcibly);
            solve.join();
            new Solver(here).solve(WUFU, Material.SMALL, Monitor.NONE);

            assertThat(watcher.lostStages).containsExactly(watcher.lastStage);
            assertThat(watcher.earlierExecutors).hasSize(2);
            assertThat(here.ids())
                    .hasSize(4)
                    .allSatisfy(id -> assertThat(id.file(shared)).hasSameBinaryContentAs(id.file(local)));
            assertThat(shared.resolve("wufu").toFile().list())
                    .containsExactlyInAnyOrder(local.resolve("wufu").toFile().list());
        }
    }

    private static boolean isHalfWritten(Path tables) {
        String[] names = tables.resolve("wufu").toFile().list();
        return names != null && Stream.of(names).anyMatch(name -> name.startsWith("4v4.swt."));
    }

    @Test
    void aTaskThatKeepsFailingGivesItsCause(@TempDir Path empty) {
        Task withoutItsInputs = new Task(empty.toString(), "chengsan", 4, 4, -1);
        Throwable thrown = catchThrowableOfType(
                        CompletionException.class, cluster.start(withoutItsInputs, Monitor.NONE)::join)
                .getCause();
        assertThat(((FaultException) thrown).fault().reason()).isEqualTo(TableFault.SPARK_FAILED);
        assertThat(thrown).hasMessageContainingAll("NOT_SOLVED", "3v4");
    }

    /** Finds the process that is first given the last task, which writes the table 4v4. */
    private static final class Watcher extends SparkListener {
        private static final String LAST =
                "wufu 4v4 #" + (Plan.of(WUFU, Material.SMALL).size() - 1);

        final CompletableFuture<List<ProcessHandle>> writer = new CompletableFuture<>();
        final List<Integer> lostStages = new CopyOnWriteArrayList<>();
        final Set<String> earlierExecutors = ConcurrentHashMap.newKeySet();
        volatile int lastStage = -1;

        @Override
        public void onStageSubmitted(SparkListenerStageSubmitted stage) {
            if (stage.properties().getProperty("spark.job.description").equals(LAST))
                lastStage = stage.stageInfo().stageId();
        }

        @Override
        public void onTaskStart(SparkListenerTaskStart task) {
            String executor = task.taskInfo().executorId();
            if (task.stageId() != lastStage) {
                earlierExecutors.add(executor);
                return;
            }
            writer.complete(ProcessHandle.current()
                    .descendants()
                    .filter(process ->
                            process.info().commandLine().orElse("").contains(" --executor-id " + executor + " "))
                    .toList());
        }

        @Override
        public void onTaskEnd(SparkListenerTaskEnd task) {
            if (task.reason() instanceof ExecutorLostFailure) lostStages.add(task.stageId());
        }
    }
}
