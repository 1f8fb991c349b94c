package org.sanwu.analysis.values.service;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.engine.book.Book;
import org.sanwu.analysis.engine.proving.Endings;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.proving.Proofs;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.LengthTables;
import org.sanwu.analysis.values.Mirrors;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/**
 * All that one data folder knows without a search, from the best source that it has: the finished game, the tables with
 * lengths, what searches have proved, the outcome tables, the book. It never solves. Thread-safe.
 */
public final class KnownValues implements ValueLookup {
    private static final int MOST_REMEMBERED = 50_000;

    private final @Nullable TableStore store;
    private final ValueLookup lengths;
    private final Proofs book;
    private final PlacingProver prover;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    private final Map<Position, Proof> remembered = Collections.synchronizedMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Position, Proof> eldest) {
            return size() > MOST_REMEMBERED;
        }
    });

    private KnownValues(@Nullable TableStore store, Proofs book, Proofs saved) {
        this.store = store;
        this.book = book;
        lengths = store == null ? NONE : new LengthTables(store);
        prover = new PlacingProver(
                store == null ? Endings.NONE : Endings.of(store),
                book.or(saved),
                Runtime.getRuntime().availableProcessors(),
                PlacingProver.USUAL_MEMORY);
    }

    /** With a place that keeps costly proofs for later runs. */
    public static KnownValues of(TableStore store, Proofs saved) {
        KnownValues known = new KnownValues(store, Book.SHIPPED, saved);
        store.addListener(known.prover::forget);
        return known;
    }

    public static KnownValues of(TableStore store) {
        return new KnownValues(store, Book.SHIPPED, Proofs.NONE);
    }

    /** Knows finished games, and what its own searches prove. */
    public static KnownValues none() {
        return new KnownValues(null, Proofs.NONE, Proofs.NONE);
    }

    /** The service for one piece of work. */
    public Values values(Monitor monitor) {
        return new Values(this, monitor);
    }

    Optional<TableStore> store() {
        return Optional.ofNullable(store);
    }

    PlacingProver prover() {
        return prover;
    }

    /** Only finished games and the tables with lengths. */
    public ValueLookup withLengths() {
        return lengths;
    }

    /** Whether the prover is sure to settle this placing position, as all that can follow it is solved. */
    public boolean canSettle(Position position) {
        Rules rules = position.rules();
        return store != null
                && PlacingProver.covers(position)
                && (store.outcomes().isWhole(rules) || store.has(rules, Solver.largest(rules)));
    }

    @Override
    public Optional<Proof> lookUp(Position position) {
        return lengths.lookUp(position)
                .or(() -> remembered.isEmpty()
                        ? Optional.empty()
                        : Optional.ofNullable(remembered.get(Mirrors.canonical(position))))
                .or(() -> outcome(position).map(outcome -> Proof.of(position, outcome)));
    }

    private Optional<Outcome> outcome(Position position) {
        if (position.phase() == Phase.PLACE) return book.outcome(position);
        return store == null ? Optional.empty() : store.outcomes().outcome(PackedPosition.of(position));
    }

    @Override
    public int code(PackedPosition position) {
        int code = lengths.code(position);
        if (code != ValueCode.UNKNOWN || store == null) return code;
        try {
            return store.outcomes().outcome(position).map(ValueCode::of).orElse(ValueCode.UNKNOWN);
        } catch (FaultException damaged) {
            return ValueCode.UNKNOWN;
        }
    }

    /** Keeps what a search has proved, so that every view of the position agrees. */
    void remember(Position position, Proof proof) {
        if (lookUp(position).filter(known -> !proof.saysMoreThan(known)).isPresent()) return;
        remembered.put(Mirrors.canonical(position), proof.seenBy(position.turn()));
        listeners.forEach(Runnable::run);
    }

    /** The listener runs on the searching thread, whenever something new has been proved. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }
}
