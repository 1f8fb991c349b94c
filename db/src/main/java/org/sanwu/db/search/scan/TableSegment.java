package org.sanwu.db.search.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.util.Bits;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.slices.BanFreeSlices;
import org.sanwu.db.search.slices.Slice;
import org.sanwu.db.search.slices.Slices;

/**
 * A run of a table's slices as a read-only Lucene segment whose documents are the slots. It has no postings, which
 * would cost twenty times the solving: only a {@link FusedQuery} can search it, and any other query is refused.
 */
final class TableSegment extends UnindexedReader {
    private final Rules rules;
    private final TableStore store;
    private final Slices table;
    private final int firstSlice;
    private final int slices;
    private final int slots;
    private final Monitor monitor;

    private final Bits live = new Bits() {
        @Override
        public boolean get(int doc) {
            Slice slice = table.slice(slice(doc));
            int slot = doc % slots;
            return slot >= slice.firstSlot() && slot < slice.endSlot() && slice.isLive(slot);
        }

        @Override
        public int length() {
            return maxDoc();
        }
    };

    private TableSegment(Rules rules, TableStore store, Slices table, int firstSlice, int slices, Monitor monitor) {
        this.rules = rules;
        this.store = store;
        this.table = table;
        this.firstSlice = firstSlice;
        this.slices = slices;
        this.monitor = monitor;
        slots = table.slots();
    }

    /** The table in as few segments as hold at most so many documents each. Searches of them obey the monitor. */
    static List<TableSegment> of(Rules rules, TableStore store, Slices table, int mostDocs, Monitor monitor) {
        int step = Math.max(1, mostDocs / table.slots());
        List<TableSegment> segments = new ArrayList<>();
        for (int first = 0; first < table.count(); first += step)
            segments.add(new TableSegment(rules, store, table, first, Math.min(step, table.count() - first), monitor));
        return segments;
    }

    /** The ban-free positions with the same stones and the other side to move. */
    List<TableSegment> twin() {
        Slices twin = new BanFreeSlices(store.table(rules, table.material().twin()));
        return of(rules, store, twin, IndexWriter.MAX_DOCS / 2, monitor);
    }

    Rules rules() {
        return rules;
    }

    /** Reads through the cache. */
    int code(int doc) {
        return table.slice(slice(doc)).codes(true).get(doc % slots);
    }

    Slices table() {
        return table;
    }

    /** How many documents each slice has. */
    int slots() {
        return slots;
    }

    int slice(int doc) {
        return firstSlice + doc / slots;
    }

    Features newFeatures() {
        return Features.strict(rules, store, monitor);
    }

    Hit hit(int doc, int code) {
        PackedPosition position = new PackedPosition(rules);
        table.slice(slice(doc)).put(doc % slots, position);
        Position least = Images.least(position);
        return new Hit(least, table.value(least, code));
    }

    void throwIfCancelled() {
        monitor.throwIfCancelled();
    }

    @Override
    public int maxDoc() {
        return slices * slots;
    }

    @Override
    public int numDocs() {
        return (int) IntStream.range(0, maxDoc()).filter(live::get).count();
    }

    /** A symmetric slice holds a class in several slots, of which one is live. */
    @Override
    public Bits getLiveDocs() {
        return live;
    }
}
