package org.sanwu.db.search.scan;

import java.io.IOException;
import java.util.function.Consumer;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.ConstantScoreScorer;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Scorable;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TwoPhaseIterator;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.db.search.slices.Slice;
import org.sanwu.db.search.slices.Slices;

/**
 * Finds a condition's hits in one {@link TableSegment}. What the value decides is judged once for each value, and what
 * its slots share once for each slice; only the rest is tested slot by slot. Unlike most bulk scorers it
 * takes ranges in any order.
 */
final class SliceScorer extends BulkScorer {
    private static final int NONE = -1;
    private static final int BATCH = 512;

    private final TableSegment segment;
    private final Slices table;
    private final SlicePlans plans;
    private final Features features;

    /** If so, slices are read through the cache, where the probes find them. */
    private final boolean probesOwnTable;

    private final Current current = new Current();
    private final int[] candidates = new int[BATCH];

    private static final class Current extends Scorable {
        int doc;
        int code;
        int leastCode;

        @Override
        public float score() {
            return code;
        }

        @Override
        public int docID() {
            return doc;
        }

        @Override
        public void setMinCompetitiveScore(float least) {
            leastCode = (int) Math.ceil(least);
        }
    }

    SliceScorer(TableSegment segment, Condition condition) {
        this.segment = segment;
        table = segment.table();
        plans = new SlicePlans(table, condition);
        features = segment.newFeatures();
        probesOwnTable = condition.asks(Field.ZUGZWANG)
                || condition.asks(Field.MUTUAL)
                || (table.material().equals(table.material().twin()) && condition.reads(Field.KEY));
    }

    /** The greatest code up to the ceiling that a hit in the document's slice can have, or -1. Reads nothing. */
    int bestCode(int doc, int ceiling) {
        int slice = segment.slice(doc);
        if (!plans.listsCodes()) return plans.condition().isNever() ? NONE : ceiling;
        byte[] possible = plans.roughly(slice).possible;
        int least = table.leastCode(slice);
        for (int code = Math.min(Math.min(ceiling, possible.length - 1), table.greatestCode(slice));
                code >= least;
                code--) {
            if (possible[code] != 0) return code;
        }
        return ceiling >= ValueCode.DRAW && possible[ValueCode.DRAW] != 0 ? ValueCode.DRAW : NONE;
    }

    /** False only if what the slots of the document's slice share rules out every hit. Reads nothing. */
    boolean mayHoldHits(int doc) {
        return plans.exactly(segment.slice(doc)) != null;
    }

    @Override
    public int score(LeafCollector collector, @Nullable Bits accepted, int min, int max) throws IOException {
        current.leastCode = 0;
        collector.setScorer(current);
        int slots = segment.slots();
        int end = Math.min(max, segment.maxDoc());
        for (int base = min - min % slots; base < end; base += slots) {
            segment.throwIfCancelled();
            if (bestCode(base, ValueCode.MAX) >= current.leastCode)
                scan(collector, accepted, base, Math.max(0, min - base), Math.min(slots, end - base));
        }
        return end == segment.maxDoc() ? DocIdSetIterator.NO_MORE_DOCS : end;
    }

    private void scan(LeafCollector collector, @Nullable Bits accepted, int base, int from, int end)
            throws IOException {
        Verdicts planned = plans.exactly(segment.slice(base));
        if (planned == null) return;
        Slice slice = table.slice(segment.slice(base));
        boolean byClass = segment.getLiveDocs().equals(accepted);
        boolean repeats = byClass && slice.repeats();
        Bits others = byClass ? null : accepted;
        Tallier counter = collector instanceof Tallier bulk && !repeats && others == null ? bulk : null;
        Consumer<Features> inspector = collector instanceof SegmentSearch.Visit visit ? visit.visitor : null;
        SliceCodes codes = slice.codes(probesOwnTable);
        Verdicts verdicts = plans.covering(planned, codes);
        int to = Math.min(end, slice.endSlot());
        for (int start = Math.max(from, slice.firstSlot()); start < to; start += BATCH) {
            segment.throwIfCancelled();
            int stop = Math.min(to, start + BATCH);
            if (counter != null) counter.collectMany(weigh(codes, verdicts.weights, start, stop));
            if (counter != null && !verdicts.anyDoubt) continue;
            int count = sift(codes, counter == null ? verdicts.possible : verdicts.doubtful, start, stop);
            for (int i = 0; i < count; i++) {
                int slot = candidates[i];
                int code = codes.get(slot);
                if (code < current.leastCode || (repeats && !slice.isLive(slot))) continue;
                if (others != null && !others.get(base + slot)) continue;
                Condition rest = verdicts.rest[code];
                if (rest != null || inspector != null) set(slice, slot, code);
                if (rest != null && !rest.test(features)) continue;
                if (inspector != null) {
                    inspector.accept(features);
                    continue;
                }
                current.doc = base + slot;
                current.code = code;
                collector.collect(base + slot);
            }
        }
    }

    private void set(Slice slice, int slot, int code) {
        slice.put(slot, features.position());
        features.setClass(table.valueCode(code));
    }

    private static long weigh(SliceCodes codes, long[] weights, int from, int to) {
        long sum = 0;
        for (int slot = from; slot < to; slot++) sum += weights[codes.get(slot)];
        return sum;
    }

    private int sift(SliceCodes codes, byte[] wanted, int from, int to) {
        int count = 0;
        int least = current.leastCode;
        if (least > ValueCode.DRAW) {
            // Above a floor there is next to nothing, so this branch is well predicted.
            for (int slot = from; slot < to; slot++) {
                int code = codes.get(slot);
                if (code >= least && wanted[code] != 0) candidates[count++] = slot;
            }
            return count;
        }
        for (int slot = from; slot < to; slot++) {
            candidates[count] = slot;
            count += wanted[codes.get(slot)];
        }
        return count;
    }

    /** Whether a document whose code is known is a hit. Its own slice is not read. */
    boolean matches(int doc, int code) {
        segment.throwIfCancelled();
        set(table.slice(segment.slice(doc)), doc % segment.slots(), code);
        return plans.condition().test(features);
    }

    /** The document's code if it is a hit, else -1. */
    int match(int doc) {
        Slice slice = table.slice(segment.slice(doc));
        int slot = doc % segment.slots();
        if (slot < slice.firstSlot() || slot >= slice.endSlot()) return NONE;
        int code = slice.codes(false).get(slot);
        return matches(doc, code) ? code : NONE;
    }

    /** The slower form that Lucene needs when the query is a clause of another. */
    Scorer docByDoc(Weight owner) {
        TwoPhaseIterator hits = new TwoPhaseIterator(DocIdSetIterator.all(segment.maxDoc())) {
            @Override
            public boolean matches() {
                return match(approximation.docID()) != NONE;
            }

            @Override
            public float matchCost() {
                return BATCH;
            }
        };
        return new ConstantScoreScorer(owner, 0, ScoreMode.COMPLETE, hits);
    }

    @Override
    public long cost() {
        return segment.maxDoc();
    }
}
