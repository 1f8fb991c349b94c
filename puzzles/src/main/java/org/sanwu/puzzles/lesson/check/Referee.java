package org.sanwu.puzzles.lesson.check;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.sanwu.analysis.engine.search.Assessment;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.ForcedWin;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.engine.search.WinSearch;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.lesson.marks.LessonFault;

/**
 * Proves what it can of a lesson's positions, by the tables or else by a search of bounded effort, so that its answers
 * are the same on every run. It serves one thread.
 */
public final class Referee {
    /** For a position that may well have no proof at all. */
    private static final SearchLimit GLANCE = SearchLimit.ofNodes(100_000);
    /** For a win whose length the author has named. */
    private static final long PATIENCE = 30_000_000;

    private final Tablebase tables;
    private final Monitor monitor;
    private final Engine engine;
    private final WinSearch search;
    private final Map<Position, Optional<Worth>> searched = new HashMap<>();

    public Referee(Tablebase tables, Monitor monitor) {
        this.tables = tables;
        this.monitor = monitor;
        engine = new Engine(tables);
        search = new WinSearch(tables);
    }

    /** The exact search would take too long. */
    static final class TooDeep extends Exception {}

    public Optional<Worth> worth(Position position) {
        monitor.throwIfCancelled();
        return tables.probe(position)
                .known()
                .map(value -> Worth.of(position, value, true))
                .or(() -> searched.computeIfAbsent(position, this::prove));
    }

    private Optional<Worth> prove(Position position) {
        Assessment assessment = engine.analyse(position, GLANCE, monitor).assessment();
        monitor.throwIfCancelled();
        return assessment instanceof Assessment.Proof proof
                ? Optional.of(Worth.of(position, proof.value(), proof.shortest()))
                : Optional.empty();
    }

    /** The side's shortest win, if it takes no more than this many of its own turns. */
    Optional<ForcedWin> winWithin(Position position, Side winner, int moves) throws TooDeep {
        long limit = search.nodes() + PATIENCE;
        try {
            return search.shortest(position, winner, moves, () -> search.nodes() > limit || monitor.cancelled());
        } catch (CancellationException stopped) {
            monitor.throwIfCancelled();
            throw new TooDeep();
        }
    }

    /** The best move, if the position's worth is proved and the game is not over. */
    Optional<Move> best(Position position) {
        if (tables.probe(position).known().isPresent())
            return tables.moves(position).stream().map(MoveValue::move).findFirst();
        return worth(position)
                .flatMap(proved -> engine.analyse(position, GLANCE, monitor).best());
    }

    /** Why something about this position could not be verified. */
    Fault doubt(Position position, Object subject) {
        Probe probe = tables.probe(position);
        if (probe instanceof Probe.NotBuilt missing)
            return LessonFault.NEEDS_TABLE.with(subject, position.rules().toString(), missing.material());
        if (probe instanceof Probe.Damaged damaged) return LessonFault.DAMAGED_TABLE.with(subject, damaged.fault());
        return LessonFault.NO_PROOF.with(subject);
    }
}
