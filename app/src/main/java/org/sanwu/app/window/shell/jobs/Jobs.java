package org.sanwu.app.window.shell.jobs;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.Monitor;

/** Starts background work and keeps track of it. Use it on the event thread. */
public final class Jobs {
    private static final int TICK = 200;

    private final Consumer<FaultException> unheard;
    private final CompletableFuture<?> start;
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "sanwu-job");
        thread.setDaemon(true);
        return thread;
    });
    private final List<Job<?>> running = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final Timer ticker = new Timer(TICK, event -> tick());
    private volatile boolean closed;

    /** No work begins before {@code start}. A fault for which a job has no listener goes to {@code unheard}. */
    public Jobs(CompletableFuture<?> start, Consumer<FaultException> unheard) {
        this.start = start;
        this.unheard = unheard;
    }

    /** Work that the status line shows under this title, with its progress and a button to cancel it. */
    public <T extends @Nullable Object> Job<T> start(String title, Function<Monitor, T> work) {
        return submit(title, work, false, threads);
    }

    /** Short work that the status line does not show. */
    public <T extends @Nullable Object> Job<T> quietly(Function<Monitor, T> work) {
        return start("", work);
    }

    /** Work without a result, for any of the methods that start a job. */
    public static Function<Monitor, Boolean> step(Consumer<Monitor> work) {
        return monitor -> {
            work.accept(monitor);
            return true;
        };
    }

    /** A new lane in which each job cancels the one before it, so a stale result never arrives. */
    public Lane latest() {
        return new Lane(this, threads, true);
    }

    /** A new lane whose jobs all run, one after another. */
    public Lane inOrder() {
        return new Lane(this, threads, false);
    }

    <T extends @Nullable Object> Job<T> submit(
            String title, Function<Monitor, T> work, boolean expendable, Executor executor) {
        if (!SwingUtilities.isEventDispatchThread()) throw new IllegalStateException("jobs start on the event thread");
        Job<T> job = new Job<>(title, expendable);
        if (closed) return job;
        running.add(job);
        ticker.start();
        executor.execute(() -> {
            start.join();
            Runnable report = job.run(work, unheard);
            SwingUtilities.invokeLater(() -> finish(job, report));
        });
        return job;
    }

    private void finish(Job<?> job, Runnable report) {
        running.remove(job);
        if (closed) return;
        if (running.isEmpty()) ticker.stop();
        if (!job.title().isEmpty()) listeners.forEach(Runnable::run);
        report.run();
    }

    private void tick() {
        List.copyOf(running).forEach(Job::tick);
        listeners.forEach(Runnable::run);
    }

    /** The jobs that have not reported yet, oldest first. */
    public List<Job<?>> running() {
        return List.copyOf(running);
    }

    /** Runs a few times a second while there are jobs, and when one with a title ends. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Cancels the jobs that could have been cancelled anyway. The others, which may be saving, finish unheard. */
    public void close() {
        closed = true;
        ticker.stop();
        running.stream().filter(Job::isExpendable).forEach(Job::cancel);
        listeners.clear();
        threads.shutdown();
    }

    /** Waits, off the event thread, for the work to stop after {@link #close}. */
    public boolean awaitStop(Duration patience) {
        try {
            return threads.awaitTermination(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
