package org.sanwu.analysis.engine;

import java.util.List;
import java.util.function.Consumer;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.work.Monitor;

/**
 * Finds the best moves of any position, with proofs where it can and estimates elsewhere. It keeps nothing between
 * calls, so threads may share it. A search runs on the caller's thread.
 */
public final class Engine {
    private final Tablebase tables;

    /** Pass {@link Tablebase#NONE} to do without tables. */
    public Engine(Tablebase tables) {
        this.tables = tables;
    }

    /** The best line only. */
    public Analysis analyse(Position position, SearchLimit limit, Monitor monitor) {
        return analyse(position, limit, 1, monitor, analysis -> {});
    }

    /**
     * Searches until the limit, or until all lines are exact. Cancelling returns at once with the last finished depth.
     *
     * @param lines how many first moves to assess, at least one
     * @param listener hears of each finished depth
     */
    public Analysis analyse(
            Position position, SearchLimit limit, int lines, Monitor monitor, Consumer<Analysis> listener) {
        Weights weights = Weights.tuned(position.rules().game());
        return new Deepening(position, lines, limit, tables, weights).run(monitor, listener);
    }

    /** Every legal move with its worth at a fixed depth, best first and the same on every run. */
    public List<EngineLine> rank(Position position, int depth, Monitor monitor) {
        Analysis analysis = analyse(position, SearchLimit.ofDepth(depth), Integer.MAX_VALUE, monitor, each -> {});
        monitor.throwIfCancelled();
        return analysis.lines();
    }
}
