package org.sanwu.analysis.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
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
    void anExecutorKilledInMidTaskChangesNoByte(@TempDir Path shared, @TempDir Path local) {
        Killer killer = new Killer();
        cluster.context.sc().addSparkListener(killer);
        try (TableStore there = TableStore.open(shared);
                TableStore here = TableStore.open(local)) {
            new Solver(there).on(cluster).solve(WUFU, Material.SMALL, Monitor.NONE);
            new Solver(here).solve(WUFU, Material.SMALL, Monitor.NONE);

            assertThat(killer.lostStages).contains(killer.victimStage);
            assertThat(killer.executors).hasSizeGreaterThanOrEqualTo(2);
            assertThat(here.ids())
                    .hasSize(4)
                    .allSatisfy(id -> assertThat(id.file(shared)).hasSameBinaryContentAs(id.file(local)));
            assertThat(shared.resolve("wufu").toFile().list())
                    .containsExactlyInAnyOrder(local.resolve("wufu").toFile().list());
        }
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

    /** Kills the executor that is first given the longest task of 4v4. */
    private static final class Killer extends SparkListener {
        final List<Integer> lostStages = new CopyOnWriteArrayList<>();
        final Set<String> executors = ConcurrentHashMap.newKeySet();
        volatile int victimStage = -1;

        private final Plan plan = Plan.of(WUFU, Material.SMALL);
        private final int longest = IntStream.range(0, plan.size())
                .boxed()
                .max(Comparator.comparingDouble(plan::share))
                .orElseThrow();

        @Override
        public void onStageSubmitted(SparkListenerStageSubmitted stage) {
            if (stage.properties().getProperty("spark.job.description").equals("wufu 4v4 #" + longest))
                victimStage = stage.stageInfo().stageId();
        }

        @Override
        public void onTaskStart(SparkListenerTaskStart task) {
            executors.add(task.taskInfo().executorId());
            if (task.stageId() != victimStage || task.taskInfo().attemptNumber() > 0) return;
            String argument = " --executor-id " + task.taskInfo().executorId() + " ";
            ProcessHandle.current()
                    .descendants()
                    .filter(process -> process.info().commandLine().orElse("").contains(argument))
                    .forEach(ProcessHandle::destroyForcibly);
        }

        @Override
        public void onTaskEnd(SparkListenerTaskEnd task) {
            if (task.reason() instanceof ExecutorLostFailure) lostStages.add(task.stageId());
        }
    }
}
