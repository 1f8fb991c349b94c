package org.sanwu.app.window.shell.jobs;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.analysis.work.Pace;

/**
 * One piece of background work. Its listeners run on the event thread; add them there, straight after starting it. A
 * job that was cancelled reports no result, even if the work had finished.
 */
public final class Job<T extends @Nullable Object> {
    private final String title;
    private final boolean expendable;
    private final long started = System.nanoTime();
    private final List<Consumer<T>> done = new ArrayList<>();
    private final List<Consumer<FaultException>> failed = new ArrayList<>();
    private final List<Runnable> stopped = new ArrayList<>();
    private final List<Runnable> ended = new ArrayList<>();
    private final List<Consumer<Job<T>>> watchers = new ArrayList<>();
    private volatile boolean cancelled;
    private volatile double share = -1;
    private volatile @Nullable Object stage;

    Job(String title, boolean replaceable) {
        this.title = title;
        expendable = replaceable || !title.isEmpty();
    }

    public Job<T> onDone(Consumer<T> listener) {
        done.add(listener);
        return this;
    }

    /** Takes over the telling of a fault, which is otherwise shown in a dialog. */
    public Job<T> onFault(Consumer<FaultException> listener) {
        failed.add(listener);
        return this;
    }

    public Job<T> onCancel(Runnable listener) {
        stopped.add(listener);
        return this;
    }

    /** Runs first when the job ends, however it ends. */
    public Job<T> onEnd(Runnable listener) {
        ended.add(listener);
        return this;
    }

    /** Runs a few times a second while the job does. */
    public Job<T> onProgress(Consumer<Job<T>> listener) {
        watchers.add(listener);
        return this;
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** Empty for quiet work, which the status line does not show. */
    public String title() {
        return title;
    }

    /** From 0 to 1, if the work has said. */
    public OptionalDouble share() {
        double now = share;
        return now < 0 ? OptionalDouble.empty() : OptionalDouble.of(now);
    }

    /** What the work last said it was at. */
    public Optional<Object> stage() {
        return Optional.ofNullable(stage);
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    /** An estimate from the pace so far, once there is enough of that. */
    public Optional<Duration> timeLeft() {
        return Pace.timeLeft(elapsed(), share);
    }

    boolean isExpendable() {
        return expendable;
    }

    void tick() {
        List.copyOf(watchers).forEach(watcher -> watcher.accept(this));
    }

    /** Does the work on the calling thread, and returns what is left to do on the event thread. */
    Runnable run(Function<Monitor, T> work, Consumer<FaultException> unheard) {
        try {
            Monitor monitor = new Link();
            monitor.throwIfCancelled();
            T result = work.apply(monitor);
            return () -> end(() -> done.forEach(listener -> listener.accept(result)));
        } catch (CancellationException e) {
            cancel();
            return () -> end(() -> {});
        } catch (FaultException e) {
            return () -> fail(e, unheard);
        } catch (OutOfMemoryError e) {
            return () -> fail(
                    JobFault.OUT_OF_MEMORY.exception(
                            new ByteSize(Runtime.getRuntime().maxMemory())),
                    unheard);
        } catch (RuntimeException | Error e) {
            return () -> end(() ->
                    Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e));
        }
    }

    private void fail(FaultException fault, Consumer<FaultException> unheard) {
        end(() -> (failed.isEmpty() ? List.of(unheard) : failed).forEach(listener -> listener.accept(fault)));
    }

    private void end(Runnable report) {
        ended.forEach(Runnable::run);
        if (cancelled) stopped.forEach(Runnable::run);
        else report.run();
    }

    private final class Link implements Monitor {
        @Override
        public boolean cancelled() {
            return cancelled;
        }

        @Override
        public void progress(double done) {
            share = Math.max(0, Math.min(1, done));
        }

        @Override
        public void stage(Object now) {
            stage = now;
        }
    }
}
