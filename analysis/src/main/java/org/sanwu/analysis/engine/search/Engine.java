package org.sanwu.analysis.engine.search;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/**
 * Finds the best moves of any position, with proofs where it can and estimates elsewhere. It keeps nothing between
 * calls, so threads may share it. A search by time alone uses all cores, and any other the caller's thread.
 */
public final class Engine {
    private final ValueLookup tables;

    /** Pass {@link ValueLookup#NONE} to do without tables. */
    public Engine(ValueLookup tables) {
        this.tables = tables;
    }

    /** The best line only. */
    public Analysis analyse(Position position, SearchLimit limit, Monitor monitor) {
        return analyse(position, limit, 1, monitor, analysis -> {});
    }

    /**
     * Searches until the limit, or until all lines are exact. Cancelling returns at once with the last finished depth.
     *
     * @param lines how many first moves to assess, at least one; symmetric ones count once
     * @param listener hears of each finished depth
     */
    public Analysis analyse(
            Position position, SearchLimit limit, int lines, Monitor monitor, Consumer<Analysis> listener) {
        return new Deepening(position, lines, limit, tables, Set.of()).run(monitor, listener);
    }

    /**
     * The move to play in an unfinished game, which keeps away from repetition while it is ahead.
     *
     * @param game the positions so far, ending with the one to move in
     */
    public Move choose(List<Position> game, SearchLimit limit, Monitor monitor) {
        Deepening search = new Deepening(game.get(game.size() - 1), 1, limit, tables, Set.copyOf(game));
        search.run(monitor, each -> {});
        return search.best();
    }

    /** Every legal move with its worth at a fixed depth, best first and the same on every run. */
    public List<EngineLine> rank(Position position, int depth, Monitor monitor) {
        Analysis analysis = analyse(position, SearchLimit.ofDepth(depth), Integer.MAX_VALUE, monitor, each -> {});
        monitor.throwIfCancelled();
        return analysis.withMirrors();
    }
}
