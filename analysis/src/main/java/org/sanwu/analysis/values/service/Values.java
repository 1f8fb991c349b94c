package org.sanwu.analysis.values.service;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.search.Analysis;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.EngineLine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.engine.search.WinSearch;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.analysis.values.ValueFault;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/**
 * Says what a position is worth, from the best source there is: what is {@link KnownValues known}, or else a search.
 * A missing table up to 4v4 is solved on the spot, and a damaged one is
 * thrown as a fault. It serves one thread, not the event thread; once its monitor is cancelled it throws
 * {@link CancellationException}.
 */
public final class Values implements ValueLookup {
    /** For a position that may well have no proof at all. */
    private static final SearchLimit GLANCE = SearchLimit.ofNodes(100_000);

    /** For every move of the position on show: a few tenths of a second. */
    private static final SearchLimit OVERVIEW = SearchLimit.ofNodes(400_000);

    /** For a win that has been found, but not yet with its true length. */
    private static final SearchLimit SHORTENING = SearchLimit.ofNodes(5_000_000);

    /** Enough to have something to show, and an order in which to prove the moves. */
    private static final SearchLimit FIRST_LOOK = SearchLimit.ofNodes(10_000);

    /** What a proof of the placing phase may take where nobody has asked for that very one. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** The longest win that is looked for where nobody has named a length. */
    public static final int HORIZON = 6;

    /** What the exact search may spend on one question. */
    public enum Effort {
        /** On a win that nobody has claimed, in one of many positions. */
        LOOK(400_000),
        /** On the one position that the user has asked about. */
        SURVEY(3_000_000),
        /** On a claim: some seconds' work. */
        PROOF(40_000_000);

        private final long nodes;

        Effort(long nodes) {
            this.nodes = nodes;
        }
    }

    private final KnownValues known;
    private final Monitor monitor;
    private final Set<Position> unproved = new HashSet<>();
    private @Nullable WinSearch search;

    Values(KnownValues known, Monitor monitor) {
        this.known = known;
        this.monitor = monitor;
    }

    public KnownValues known() {
        return known;
    }

    public Monitor monitor() {
        return monitor;
    }

    /** The value if the game is over or a table has it with its length, as it then has for all that can follow. */
    public Optional<Proof> inTables(Position position) {
        monitor.throwIfCancelled();
        Optional<Proof> proof = known.withLengths().lookUp(position);
        return proof.isEmpty() && solveSmall(position) ? inTables(position) : proof;
    }

    @Override
    public Optional<Proof> lookUp(Position position) {
        return inTables(position).or(() -> known.lookUp(position));
    }

    @Override
    public int code(PackedPosition position) {
        return known.code(position);
    }

    /** The unsolved table that would give the position's value with its length. */
    public Optional<Material> missingTable(Position position) {
        return known.store()
                .map(store -> store.probe(position) instanceof Probe.NotBuilt absent ? absent.material() : null);
    }

    private boolean solveSmall(Position position) {
        Optional<Material> small = missingTable(position).filter(table -> table.isWithin(Material.SMALL));
        if (small.isEmpty()) return false;
        TableStore store = known.store().orElseThrow();
        new Solver(store).solve(position.rules(), small.get(), monitor);
        store.changed();
        return true;
    }

    /** The result, if it is known or a short search proves it. */
    public Optional<Proof> prove(Position position) {
        Optional<Proof> proof = lookUp(position);
        if (proof.isPresent() || unproved.contains(position)) return proof;
        proof = known.canSettle(position)
                ? settle(position, PATIENCE)
                : analyse(position, GLANCE, 1, each -> {}).assessment().proof();
        monitor.throwIfCancelled();
        if (proof.isEmpty()) unproved.add(position);
        return proof;
    }

    /** The result by any exact means, if it takes no longer than this. Before the prover there is no short search. */
    public Optional<Proof> settle(Position position, Duration limit) {
        if (!PlacingProver.covers(position)) return prove(position);
        try {
            Optional<Proof> proof = lookUp(position)
                    .or(() -> known.prover()
                            .outcome(position, monitor.within(limit))
                            .map(outcome -> Proof.of(position, outcome)));
            proof.ifPresent(found -> known.remember(position, found));
            return proof;
        } catch (CancellationException outOfTime) {
            monitor.throwIfCancelled();
            return Optional.empty();
        }
    }

    /** As {@link #prove}, by a search that goes on until its first proof or the limit. */
    public Optional<Proof> searchOut(Position position, SearchLimit limit) {
        return lookUp(position).or(() -> {
            AtomicBoolean proved = new AtomicBoolean();
            Monitor stop = () -> proved.get() || monitor.cancelled();
            Analysis analysis = new Engine(known)
                    .analyse(position, limit, 1, stop, each -> proved.set(each.assessment() instanceof Proof));
            return remember(analysis).assessment().proof();
        });
    }

    /** As {@link #prove}, for a legal move and the side that makes it. */
    public Optional<Proof> prove(Position position, Move move) {
        return prove(position.playUnchecked(move)).map(proof -> proof.before(position));
    }

    /** As {@link #prove}, with the true length if so much effort finds it. */
    public Optional<Proof> measure(Position position, Effort effort) {
        return prove(position)
                .map(proof -> proof.isExact()
                        ? proof
                        : lookForWin(position, proof.winner().orElseThrow(), WinSearch.MOST_MOVES, effort)
                                .map(win -> win.seenBy(position.turn()))
                                .orElse(proof));
    }

    /**
     * Runs the engine, and remembers what it proves. Cancelling returns the last finished depth.
     *
     * @param lines how many first moves to assess
     * @param listener hears of each finished depth
     */
    public Analysis analyse(Position position, SearchLimit limit, int lines, Consumer<Analysis> listener) {
        inTables(position);
        return remember(
                new Engine(known).analyse(position, limit, lines, monitor, each -> listener.accept(remember(each))));
    }

    /** Finds out about a position and all its moves, and reports at once and whenever it knows more. */
    public void appraise(Position position, Consumer<Appraisal> listener) {
        Appraisal lookedUp = Appraisal.of(position, this);
        listener.accept(lookedUp);
        if (lookedUp.isExact()) return;
        Appraisal overview = Appraisal.of(analyse(position, FIRST_LOOK, Integer.MAX_VALUE, each -> {}));
        listener.accept(overview);
        monitor.throwIfCancelled();
        if (known.canSettle(position)) {
            boolean lost = settle(position, SearchLimit.NONE.time())
                    .filter(proof -> proof.outcome() == Outcome.LOSS)
                    .isPresent();
            for (RatedMove rated : overview.moves()) {
                listener.accept(Appraisal.of(position, this));
                Position after = position.playUnchecked(rated.move());
                if (lost) known.remember(after, Proof.of(position, Outcome.LOSS));
                else settle(after, SearchLimit.NONE.time());
            }
        } else {
            listener.accept(Appraisal.of(analyse(position, OVERVIEW, Integer.MAX_VALUE, each -> {})));
        }
        Optional<Proof.Length> length = lookUp(position).map(Proof::length);
        if (length.equals(Optional.of(Proof.Length.UNKNOWN))) measure(position, Effort.LOOK);
        if (length.equals(Optional.of(Proof.Length.AT_MOST)))
            listener.accept(Appraisal.of(analyse(position, SHORTENING, Integer.MAX_VALUE, each -> {})));
        listener.accept(Appraisal.of(position, this));
    }

    private Analysis remember(Analysis analysis) {
        Position position = analysis.position();
        analysis.assessment().proof().ifPresent(proof -> known.remember(position, proof));
        for (EngineLine line : analysis.lines()) {
            Position after = position.playUnchecked(line.first());
            line.assessment().proof().ifPresent(proof -> known.remember(after, proof.after(position)));
        }
        return analysis;
    }

    /**
     * The side's shortest win, seen by that side. Nothing proves that it takes more than so many of its own moves.
     * Throws {@link ValueFault#TOO_DEEP} if the search cannot settle it.
     */
    public Optional<Proof> winWithin(Position position, Side side, int moves) {
        return find(position, side, moves, Effort.PROOF, () -> {
            throw ValueFault.TOO_DEEP.exception();
        });
    }

    /** As {@link #winWithin}, but it gives up in silence, so here nothing proves nothing. */
    public Optional<Proof> lookForWin(Position position, Side side, int moves, Effort effort) {
        return find(position, side, moves, effort, Optional::empty);
    }

    /** Every first move that wins within so many moves, quickest first, with best play to the end. It never gives up. */
    public List<EngineLine> winningLines(Position position, int moves) {
        inTables(position);
        Side side = position.turn();
        WinSearch exact = new WinSearch(known);
        List<EngineLine> lines = new ArrayList<>();
        for (WinSearch.Choice choice : exact.options(position, side, moves, monitor)) {
            choice.win().ifPresent(win -> {
                Position after = position.playUnchecked(choice.move());
                List<Move> line = new ArrayList<>(List.of(choice.move()));
                line.addAll(exact.line(after, side, moves - 1, monitor));
                lines.add(new EngineLine(line, win));
                known.remember(position, win);
                known.remember(after, win.after(position));
            });
        }
        return lines;
    }

    /** The side's shortest win: of any length in the tables, and beyond them as far as a second's search finds it. */
    public Optional<Proof> anyWin(Position position, Side side) {
        return lookForWin(position, side, lookUp(position).isPresent() ? Integer.MAX_VALUE : HORIZON, Effort.SURVEY);
    }

    private Optional<Proof> find(
            Position position, Side side, int moves, Effort effort, Supplier<Optional<Proof>> givingUp) {
        Optional<Proof> settled = lookUp(position).filter(proof -> proof.isExact() || !proof.isWinFor(side));
        if (settled.isPresent())
            return settled.filter(proof -> proof.isWinFor(side) && proof.moves() <= moves)
                    .map(proof -> proof.seenBy(side));
        if (search == null) search = new WinSearch(known);
        WinSearch exact = search;
        long cap = exact.nodes() + effort.nodes;
        try {
            Optional<Proof> win = exact.shortest(
                    position,
                    side,
                    Math.min(moves, WinSearch.MOST_MOVES),
                    () -> exact.nodes() > cap || monitor.cancelled());
            win.ifPresent(proof -> known.remember(position, proof));
            return win;
        } catch (CancellationException stopped) {
            monitor.throwIfCancelled();
            return givingUp.get();
        }
    }
}
