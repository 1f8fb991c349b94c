package org.sanwu.analysis.work;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * The link between long work and whoever waits for it. Work is cancelled by this flag and never by an interrupt, which
 * would close the file channels under H2 and Lucene. Any thread may call any method.
 */
public interface Monitor {
    Monitor NONE = () -> false;

    boolean cancelled();

    /** Reports the share of the whole work that is done, from 0 to 1. */
    default void progress(double share) {}

    /** Reports what is being worked on, as a value that the application can put into words. */
    default void stage(Object stage) {}

    /** A monitor for one stretch of the work, which begins at the share {@code start} of the whole. */
    default Monitor part(double start, double length) {
        return relay(this, start, length);
    }

    /** The same monitor, which also counts as cancelled once this much time has passed from now. */
    default Monitor within(Duration time) {
        long deadline = System.nanoTime() + time.toNanos();
        return until(() -> System.nanoTime() - deadline > 0);
    }

    /** The same monitor, which also counts as cancelled while the condition holds. */
    default Monitor until(BooleanSupplier condition) {
        return relay(() -> cancelled() || condition.getAsBoolean(), 0, 1);
    }

    /** Reports to this monitor, and is cancelled with the other. */
    private Monitor relay(Monitor stop, double start, double length) {
        Monitor whole = this;
        return new Monitor() {
            @Override
            public boolean cancelled() {
                return stop.cancelled();
            }

            @Override
            public void progress(double share) {
                whole.progress(start + share * length);
            }

            @Override
            public void stage(Object stage) {
                whole.stage(stage);
            }
        };
    }

    default void throwIfCancelled() {
        if (cancelled()) throw new CancellationException();
    }
}
