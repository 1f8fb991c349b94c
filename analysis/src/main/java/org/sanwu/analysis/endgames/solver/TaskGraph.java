package org.sanwu.analysis.endgames.solver;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.parts.Plan;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;

/** Starts each task of some units as soon as its inputs exist. The caller holds the units' locks. */
final class TaskGraph {
    private final TableStore store;
    private final Rules rules;
    private final Runner runner;
    private final Monitor monitor;
    private final double totalSeconds;
    private final Map<Material, CompletableFuture<?>> finished = new LinkedHashMap<>();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final DoubleAdder done = new DoubleAdder();

    private TaskGraph(TableStore store, Rules rules, Runner runner, Monitor monitor, double totalSeconds) {
        this.store = store;
        this.rules = rules;
        this.runner = runner;
        this.monitor = monitor;
        this.totalSeconds = totalSeconds;
    }

    /** The units come smallest first. Returns or throws only when every task has ended or been told to stop. */
    static void run(TableStore store, Rules rules, List<Cost> units, Runner runner, Monitor monitor) {
        double seconds = units.stream().mapToDouble(Cost::seconds).sum();
        TaskGraph graph = new TaskGraph(store, rules, runner, monitor, seconds);
        try {
            units.forEach(graph::add);
        } catch (RuntimeException | Error e) {
            graph.failure.compareAndSet(null, e);
        }
        all(graph.finished.values().stream()).exceptionally(noted -> null).join();
        Throwable failure = graph.failure.get();
        if (failure instanceof RuntimeException e) throw e;
        if (failure instanceof Error e) throw e;
        if (failure != null) throw new CompletionException(failure);
    }

    private void add(Cost cost) {
        Material unit = cost.unit();
        monitor.stage(unit);
        List<TableId> wanted = TableId.unit(rules, unit).stream()
                .filter(id -> !store.isIntact(id, monitor))
                .toList();
        wanted.forEach(store::delete);
        CompletableFuture<?> below = all(
                finished.keySet().stream().filter(other -> other.isWithin(unit)).map(finished::get));
        CompletableFuture<?> tasks =
                wanted.isEmpty() ? below : cost.isCut() ? addSteps(cost, below) : after(below, cost, Task.WHOLE, 1);
        finished.put(unit, noted(tasks.thenRun(() -> finish(unit))));
    }

    private CompletableFuture<?> addSteps(Cost cost, CompletableFuture<?> below) {
        Plan plan = Plan.of(rules, cost.unit());
        ScratchFolder scratch = ScratchFolder.of(store.directory(), rules, cost.unit());
        scratch.create();
        List<Integer> steps = plan.unfinished(store, scratch.path(), monitor);
        double left = steps.stream().mapToDouble(plan::share).sum();
        Map<Integer, CompletableFuture<?>> started = new HashMap<>();
        for (int step : steps) {
            Stream<CompletableFuture<?>> inputs =
                    plan.inputs(step).stream().filter(started::containsKey).map(started::get);
            started.put(step, after(all(Stream.concat(Stream.of(below), inputs)), cost, step, plan.share(step) / left));
        }
        return all(started.values().stream());
    }

    private CompletableFuture<?> after(CompletableFuture<?> inputs, Cost cost, int step, double shareOfUnit) {
        Material unit = cost.unit();
        String directory = store.directory().toAbsolutePath().toString();
        Task task = new Task(directory, rules.toString(), unit.own(), unit.enemy(), step);
        double share = shareOfUnit * cost.seconds() / totalSeconds;
        return noted(inputs.thenCompose(ready -> {
                    Monitor own = monitor.part(done.sum(), share).until(() -> failure.get() != null);
                    own.throwIfCancelled();
                    own.stage(unit);
                    return runner.start(task, own);
                })
                .thenRun(() -> {
                    done.add(share);
                    monitor.progress(done.sum());
                }));
    }

    private synchronized void finish(Material unit) {
        // A runner elsewhere may have written into a folder of the same name that is not shared.
        for (TableId table : TableId.unit(rules, unit)) store.table(rules, table.material());
        ScratchFolder.of(store.directory(), rules, unit).remove();
        store.changed();
    }

    /** Keeps the first failure, which stops the other tasks. */
    private CompletableFuture<?> noted(CompletableFuture<?> work) {
        return work.whenComplete((result, thrown) -> {
            if (thrown != null)
                failure.compareAndSet(null, thrown instanceof CompletionException ? thrown.getCause() : thrown);
        });
    }

    private static CompletableFuture<Void> all(Stream<CompletableFuture<?>> futures) {
        return CompletableFuture.allOf(futures.toArray(CompletableFuture<?>[]::new));
    }
}
