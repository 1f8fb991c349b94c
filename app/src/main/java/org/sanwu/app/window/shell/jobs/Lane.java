package org.sanwu.app.window.shell.jobs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.work.Monitor;

/** Jobs that never overlap, so they may share things that are not thread-safe. Get one from {@link Jobs}. */
public final class Lane {
    private final Jobs jobs;
    private final Executor threads;
    private final boolean latestOnly;
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final List<Job<?>> unfinished = new ArrayList<>();
    private boolean draining;

    Lane(Jobs jobs, Executor threads, boolean latestOnly) {
        this.jobs = jobs;
        this.threads = threads;
        this.latestOnly = latestOnly;
    }

    /** Work that the status line does not show. */
    public <T extends @Nullable Object> Job<T> run(Function<Monitor, T> work) {
        return run("", work);
    }

    /** Work that the status line shows under this title if it takes more than a moment. */
    public <T extends @Nullable Object> Job<T> run(String title, Function<Monitor, T> work) {
        if (latestOnly) cancel();
        Job<T> job = jobs.submit(title, work, latestOnly, this::enqueue);
        unfinished.add(job);
        return job.onEnd(() -> unfinished.remove(job));
    }

    /** Cancels whatever runs or waits. */
    public void cancel() {
        unfinished.forEach(Job::cancel);
    }

    public boolean isBusy() {
        return unfinished.stream().anyMatch(job -> !job.isCancelled());
    }

    private synchronized void enqueue(Runnable work) {
        waiting.add(work);
        if (!draining) threads.execute(this::drain);
        draining = true;
    }

    private void drain() {
        for (Runnable work = next(); work != null; work = next()) work.run();
    }

    private synchronized @Nullable Runnable next() {
        draining = !waiting.isEmpty();
        return waiting.poll();
    }
}
