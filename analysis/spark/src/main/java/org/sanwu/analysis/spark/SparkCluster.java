package org.sanwu.analysis.spark;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.sanwu.analysis.endgames.solver.Cluster;
import org.sanwu.analysis.endgames.solver.Task;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.work.Monitor;

/** Makes a Spark job of each task. The tasks pass their results through files, so Spark carries no data. */
final class SparkCluster implements Cluster {
    /** What Spark itself holds in a heap. */
    static final long OWN_MEMORY = 128 << 20;

    final JavaSparkContext context;
    private final ExecutorService waiters = Executors.newCachedThreadPool();

    SparkCluster(JavaSparkContext context) {
        this.context = context;
    }

    @Override
    public int threads() {
        return context.getConf().getInt("spark.task.cpus", 1);
    }

    @Override
    public long memory() {
        SparkConf settings = context.getConf();
        boolean here = context.isLocal();
        long heap = here ? Runtime.getRuntime().maxMemory() : settings.getSizeAsMb("spark.executor.memory") << 20;
        int cores = here ? context.defaultParallelism() : settings.getInt("spark.executor.cores", 1);
        return (heap - OWN_MEMORY) / Math.max(1, cores / threads());
    }

    @Override
    public CompletableFuture<?> start(Task task, Monitor monitor) {
        return CompletableFuture.runAsync(() -> await(task, monitor), waiters);
    }

    private void await(Task task, Monitor monitor) {
        try {
            context.setJobDescription(task.toString());
            int threads = threads();
            Future<?> job = context.parallelize(List.of(task), 1)
                    .foreachAsync(sent -> sent.run(threads, TaskContext.get()::isInterrupted));
            while (!monitor.cancelled()) {
                if (endsSoon(job)) return;
            }
            job.cancel(true);
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw failure(context.master(), e);
        }
        throw new CancellationException();
    }

    private static boolean endsSoon(Future<?> job) throws ExecutionException, InterruptedException {
        try {
            job.get(200, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException stillRunning) {
            return false;
        }
    }

    static FaultException failure(String master, Exception thrown) {
        Throwable cause = thrown;
        while (cause.getCause() != null) cause = cause.getCause();
        String message = String.valueOf(cause.getMessage()).lines().findFirst().orElse(cause.toString());
        return new FaultException(TableFault.SPARK_FAILED.with(master, message), thrown);
    }

    @Override
    public void close() {
        waiters.shutdown();
        context.close();
    }
}
