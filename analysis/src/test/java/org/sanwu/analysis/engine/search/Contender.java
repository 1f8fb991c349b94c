package org.sanwu.analysis.engine.search;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/** An engine in a benchmark: this one or a released one, on one thread and without tables. */
public interface Contender {
    /** The move to play after these positions. */
    Move choose(List<Position> game, long nodes, Monitor monitor);

    /** The mover's result, if the search proves it. */
    Optional<Outcome> prove(Position position, long nodes, Monitor monitor);

    default Move choose(List<Position> game, int cpuMillis) {
        return choose(game, ample(cpuMillis), clock(cpuMillis));
    }

    default Optional<Outcome> prove(Position position, int cpuMillis) {
        return prove(position, ample(cpuMillis), clock(cpuMillis));
    }

    /** A node limit that only sizes an engine's memory, since the clock stops it long before. */
    private static long ample(int millis) {
        return millis * 15_000L;
    }

    /** Counts the time of this thread, which other work on the machine does not use up. */
    private static Monitor clock(int millis) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long deadline =
                threads.getCurrentThreadCpuTime() + Duration.ofMillis(millis).toNanos();
        return () -> threads.getCurrentThreadCpuTime() >= deadline;
    }

    static Contender current() {
        Engine engine = new Engine(ValueLookup.NONE);
        return new Contender() {
            @Override
            public Move choose(List<Position> game, long nodes, Monitor monitor) {
                return engine.choose(game, SearchLimit.ofNodes(nodes), monitor);
            }

            @Override
            public Optional<Outcome> prove(Position position, long nodes, Monitor monitor) {
                return engine.analyse(position, SearchLimit.ofNodes(nodes), monitor)
                        .assessment()
                        .proof()
                        .map(Proof::outcome);
            }
        };
    }
}
