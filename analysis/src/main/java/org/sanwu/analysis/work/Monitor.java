package org.sanwu.analysis.work;

import java.time.Duration;
import java.util.concurrent.CancellationException;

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
        Monitor whole = this;
        return new Monitor() {
            @Override
            public boolean cancelled() {
                return whole.cancelled();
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

    /** The same monitor, which also counts as cancelled once this much time has passed from now. */
    default Monitor within(Duration time) {
        long deadline = System.nanoTime() + time.toNanos();
        Monitor unlimited = this;
        return new Monitor() {
            @Override
            public boolean cancelled() {
                return unlimited.cancelled() || System.nanoTime() - deadline > 0;
            }

            @Override
            public void progress(double share) {
                unlimited.progress(share);
            }

            @Override
            public void stage(Object stage) {
                unlimited.stage(stage);
            }
        };
    }

    default void throwIfCancelled() {
        if (cancelled()) throw new CancellationException();
    }
}
