package org.sanwu.analysis.work;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A few threads that share out numbered tasks. The calling thread is one of them. */
public final class Crew implements AutoCloseable {
    /** A task, told which worker runs it so that each can keep its own buffers. */
    @FunctionalInterface
    public interface Task {
        void run(int worker, int item);
    }

    private final int size;
    private final Monitor monitor;
    private final ExecutorService others = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "sanwu-crew");
        thread.setDaemon(true);
        return thread;
    });

    public Crew(int size, Monitor monitor) {
        this.size = size;
        this.monitor = monitor;
    }

    public int size() {
        return size;
    }

    /** Runs the task for each item below {@code count}. Returns or throws only when every worker has stopped. */
    public void forEach(int count, Task task) {
        int run = Math.max(1, Math.min(256, count / (64 * size)));
        AtomicInteger next = new AtomicInteger();
        AtomicReference<Throwable> failure = new AtomicReference<>();
        IntConsumer work = worker -> {
            try {
                for (int first = next.getAndAdd(run);
                        first < count && failure.get() == null;
                        first = next.getAndAdd(run)) {
                    for (int item = first; item < Math.min(count, first + run); item++) task.run(worker, item);
                    monitor.throwIfCancelled();
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        };
        List<CompletableFuture<Void>> helpers = IntStream.range(1, size)
                .mapToObj(worker -> CompletableFuture.runAsync(() -> work.accept(worker), others))
                .toList();
        work.accept(0);
        helpers.forEach(CompletableFuture::join);
        if (failure.get() instanceof RuntimeException e) throw e;
        if (failure.get() instanceof Error e) throw e;
    }

    /** One of something for each thread, by its number. */
    public <T> List<T> each(Supplier<T> maker) {
        return Stream.generate(maker).limit(size).toList();
    }

    /** As {@link #forEach(int, Task)}, where each thread works with a tool of its own. */
    public <T> void forEach(int count, Supplier<T> newTool, ObjIntConsumer<T> task) {
        List<T> tools = each(newTool);
        forEach(count, (worker, item) -> task.accept(tools.get(worker), item));
    }

    @Override
    public void close() {
        others.shutdown();
    }
}
