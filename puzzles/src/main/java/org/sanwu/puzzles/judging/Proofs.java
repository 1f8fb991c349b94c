package org.sanwu.puzzles.judging;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.engine.search.Turns;
import org.sanwu.analysis.engine.search.WinSearch;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.PuzzleFault;

/** The two sources of proof behind one door: the tables where they answer, and the exact search elsewhere. */
public final class Proofs {
    /** A number of turns that is no limit; only the tables can answer for it. */
    public static final int ANY = 10_000;

    /** A question that the search cannot settle in this many nodes, some seconds' work, stays open. */
    private static final long PROOF_NODES = 40_000_000;

    /** What a look for a win that nobody has claimed may cost. */
    private static final long LOOK_NODES = 400_000;

    /** What the look for a position's own value may cost, as there is only one. */
    private static final long SURVEY_NODES = 3_000_000;

    /** The longest win that is looked for beyond the tables when no goal is given. */
    private static final int HORIZON = 6;

    private final Tablebase tables;
    private final Monitor monitor;
    private @Nullable WinSearch search;

    Proofs(Tablebase tables, Monitor monitor) {
        this.tables = tables;
        this.monitor = monitor;
    }

    public Tablebase tables() {
        return tables;
    }

    /** The value for either side, if the game is over or a table holds it. A damaged table is thrown. */
    public Optional<Value> value(Position position, Side side) {
        monitor.throwIfCancelled();
        Probe probe = tables.probe(position);
        if (probe instanceof Probe.Damaged damaged) throw new FaultException(List.of(damaged.fault()));
        return probe.known()
                .map(value -> side == position.turn()
                        ? value
                        : new Value(value.outcome().opposite(), value.plies()));
    }

    /** The fewest own turns in which the side forces a win. Nothing proves that it takes more than the limit. */
    public OptionalInt turnsToWin(Position position, Side side, int limit) {
        return find(position, side, limit, PROOF_NODES, () -> {
            throw PuzzleFault.TOO_DEEP.exception();
        });
    }

    /** As {@link #turnsToWin}, but it soon gives up, so here nothing proves nothing. */
    OptionalInt lookForWin(Position position, Side side, int limit) {
        return find(position, side, limit, LOOK_NODES, OptionalInt::empty);
    }

    /** The side's shortest win: of any length in the tables, and beyond them as far as a second's search finds it. */
    public OptionalInt anyWin(Position position, Side side) {
        int limit = value(position, side).isPresent() ? ANY : HORIZON;
        return find(position, side, limit, SURVEY_NODES, OptionalInt::empty);
    }

    /** The mover's value by the tables; or else by search, where the side has been found to win in this many turns. */
    public Value valueOfWin(Position position, Side winner, int turns) {
        return value(position, position.turn())
                .orElseGet(() -> search().shortest(position, winner, turns, monitor)
                        .orElseThrow()
                        .value(position.turn()));
    }

    /** Without tables at its leaves the search counts the same nodes on every computer, and solves no table. */
    private WinSearch search() {
        if (search == null) search = new WinSearch(Tablebase.NONE);
        return search;
    }

    private OptionalInt find(Position position, Side side, int limit, long nodes, Supplier<OptionalInt> givingUp) {
        Optional<Value> value = value(position, side);
        if (value.isPresent()) {
            if (value.get().outcome() != Outcome.WIN) return OptionalInt.empty();
            int turns = Turns.within(position, side, value.get().plies());
            return turns <= limit ? OptionalInt.of(turns) : OptionalInt.empty();
        }
        WinSearch exact = search();
        long cap = exact.nodes() + nodes;
        try {
            return exact.shortest(
                            position,
                            side,
                            Math.min(limit, Goal.MOST_MOVES),
                            () -> exact.nodes() > cap || monitor.cancelled())
                    .map(win -> OptionalInt.of(win.moves()))
                    .orElse(OptionalInt.empty());
        } catch (CancellationException stopped) {
            monitor.throwIfCancelled();
            return givingUp.get();
        }
    }
}
