package org.sanwu.db.home;

import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One lazily made object of each type. Making one does not hold up a thread that asks for another. */
final class Services {
    private final Map<Class<?>, AtomicReference<@Nullable Object>> slots = new ConcurrentHashMap<>();
    private final Deque<Class<?>> newestFirst = new ConcurrentLinkedDeque<>();
    private volatile boolean closed;

    <T> T get(Class<T> type, Supplier<T> factory) {
        AtomicReference<@Nullable Object> slot = slots.computeIfAbsent(type, unused -> new AtomicReference<>());
        synchronized (slot) {
            Object service = slot.get();
            if (service == null) {
                if (closed) throw new IllegalStateException("the data folder is closed");
                service = factory.get();
                slot.set(service);
                newestFirst.push(type);
            }
            return type.cast(service);
        }
    }

    /** Closes and forgets the service, if there is one. */
    private void drop(Class<?> type) {
        newestFirst.remove(type);
        AtomicReference<@Nullable Object> slot = slots.get(type);
        if (slot == null || !(slot.getAndSet(null) instanceof AutoCloseable service)) return;
        try {
            service.close();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException("cannot close " + type.getSimpleName(), e);
        }
    }

    /** Closes every service even if one fails, and the database last, as any other may still write to it. */
    void close() {
        Class<?> next = newestFirst.stream()
                .filter(type -> type != Database.class)
                .findFirst()
                .orElse(null);
        if (next == null) {
            closed = true;
            drop(Database.class);
            return;
        }
        try {
            drop(next);
        } finally {
            close();
        }
    }
}
