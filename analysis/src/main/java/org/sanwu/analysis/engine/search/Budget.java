package org.sanwu.analysis.engine.search;

import java.util.concurrent.CancellationException;
import org.sanwu.analysis.work.Monitor;

/** Counts nodes, and unwinds a search by a {@link CancellationException} when it has to stop. */
final class Budget {
    private static final int POLL = 1024;
    private static final int PROBES_TO_A_POLL = 16;

    private Monitor monitor = Monitor.NONE;
    private long limit = Long.MAX_VALUE;
    private long nodes;
    private int untilPoll = POLL;

    /** From now on, stops when the monitor says so or soon after this many nodes in all. */
    void allow(Monitor newMonitor, long totalNodes) {
        monitor = newMonitor;
        limit = totalNodes;
    }

    void spend() {
        nodes++;
        if (--untilPoll > 0) return;
        untilPoll = POLL;
        check();
    }

    /** A probe may wait for the disk, so it brings the next poll closer. */
    void probed() {
        untilPoll -= POLL / PROBES_TO_A_POLL;
    }

    void check() {
        if (nodes >= limit || monitor.cancelled()) throw new CancellationException();
    }

    long nodes() {
        return nodes;
    }
}
