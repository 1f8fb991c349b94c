package org.sanwu.analysis.spark;

import com.github.luben.zstd.Zstd;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.sanwu.analysis.endgames.solver.Cluster;
import org.sanwu.analysis.endgames.solver.Task;

/** Starts a Spark application. Settings made by {@code spark-submit} or as system properties win over these. */
public final class SparkConnector implements Cluster.Connector {
    // Spark refuses a smaller executor.
    private static final long LEAST_MIB = 512;

    @Override
    public SparkCluster connect(String master, int threads, long memory) {
        // Spark needs Log4j's own back end, and the application's bridge to the JDK's logging would win.
        System.setProperty("log4j.provider", "org.apache.logging.log4j.core.impl.Log4jProvider");
        long mib = Math.max(LEAST_MIB, ((memory + SparkCluster.OWN_MEMORY) >> 20) + 1);
        SparkConf settings = new SparkConf()
                .setMaster(master)
                .setIfMissing("spark.app.name", "Sanwu")
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.log.level", "WARN")
                .setIfMissing("spark.executor.memory", mib + "m")
                .setIfMissing("spark.executor.cores", Integer.toString(threads));
        // Memory belongs to an executor, so each runs one task at a time.
        settings.setIfMissing("spark.task.cpus", settings.get("spark.executor.cores"));
        if (master.startsWith("local")) {
            settings.setIfMissing("spark.driver.host", "127.0.0.1").setIfMissing("spark.master.rest.enabled", "false");
        }
        Stream<String> ours = Stream.of(Task.class, SparkCluster.class, Zstd.class)
                .map(type ->
                        type.getProtectionDomain().getCodeSource().getLocation().toString());
        Stream<String> given =
                Arrays.stream(settings.get("spark.jars", "").split(",")).filter(jar -> !jar.isEmpty());
        settings.setJars(Stream.concat(given, ours).toArray(String[]::new));
        try {
            return new SparkCluster(new JavaSparkContext(settings));
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw SparkCluster.failure(master, e);
        }
    }
}
