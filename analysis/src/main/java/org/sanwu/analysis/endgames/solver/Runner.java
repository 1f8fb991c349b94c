package org.sanwu.analysis.endgames.solver;

import java.util.concurrent.CompletableFuture;
import org.sanwu.analysis.work.Monitor;

/** Does tasks, here or elsewhere. */
@FunctionalInterface
public interface Runner {
    /** Completes when the task has ended, or soon after the monitor is cancelled. */
    CompletableFuture<?> start(Task task, Monitor monitor);

    /** Does each task at once, on the calling thread and its helpers. */
    static Runner here(int threads) {
        return (task, monitor) -> {
            task.run(threads, monitor);
            return CompletableFuture.completedFuture(task);
        };
    }
}
