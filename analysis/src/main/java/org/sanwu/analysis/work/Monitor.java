package org.sanwu.analysis.work;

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

    default void throwIfCancelled() {
        if (cancelled()) throw new CancellationException();
    }
}
