package org.sanwu.analysis.engine;

import java.util.concurrent.CancellationException;
import org.sanwu.analysis.work.Monitor;

/** Counts nodes, and unwinds a search by a {@link CancellationException} when it has to stop. */
final class Budget {
    private static final int POLL = 1024;

    private Monitor monitor = Monitor.NONE;
    private long limit = Long.MAX_VALUE;
    private long nodes;

    /** From now on, stops when the monitor says so or soon after this many nodes in all. */
    void allow(Monitor newMonitor, long totalNodes) {
        monitor = newMonitor;
        limit = totalNodes;
    }

    void spend() {
        if ((++nodes & (POLL - 1)) == 0) check();
    }

    void check() {
        if (nodes >= limit || monitor.cancelled()) throw new CancellationException();
    }

    long nodes() {
        return nodes;
    }
}
