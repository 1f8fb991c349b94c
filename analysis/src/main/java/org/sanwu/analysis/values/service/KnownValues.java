package org.sanwu.analysis.values.service;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.values.LengthTables;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.work.Monitor;

/** All that one data folder knows without a search, from the best source that it has. It never solves. Thread-safe. */
public final class KnownValues implements ValueLookup {
    private static final int MOST_REMEMBERED = 50_000;

    private final @Nullable LengthTables tables;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    private final Map<Position, Proof> remembered = Collections.synchronizedMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Position, Proof> eldest) {
            return size() > MOST_REMEMBERED;
        }
    });

    private KnownValues(@Nullable LengthTables tables) {
        this.tables = tables;
    }

    public static KnownValues of(TableStore store) {
        return new KnownValues(new LengthTables(store));
    }

    /** Knows finished games, and what it is told. */
    public static KnownValues none() {
        return new KnownValues(null);
    }

    /** The service for one piece of work. */
    public Values values(Monitor monitor) {
        return new Values(this, monitor);
    }

    Optional<LengthTables> tables() {
        return Optional.ofNullable(tables);
    }

    /** Only finished games and the tables with lengths. */
    public ValueLookup withLengths() {
        return tables == null ? NONE : tables;
    }

    @Override
    public Optional<Proof> lookUp(Position position) {
        return withLengths().lookUp(position).or(() -> Optional.ofNullable(remembered.get(position)));
    }

    @Override
    public int code(PackedPosition position) {
        return withLengths().code(position);
    }

    /** Keeps what a search has proved, so that every view of the position agrees. */
    void remember(Position position, Proof proof) {
        if (lookUp(position).filter(known -> !proof.saysMoreThan(known)).isPresent()) return;
        remembered.put(position, proof.seenBy(position.turn()));
        listeners.forEach(Runnable::run);
    }

    /** The listener runs on the searching thread, whenever something new has been proved. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }
}
