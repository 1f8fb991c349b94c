package org.sanwu.db.search;

import java.io.IOException;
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
import org.sanwu.analysis.features.Condition;
import org.sanwu.analysis.features.Features;
import org.sanwu.analysis.features.Narrowing;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tables.SliceCodes;
import org.sanwu.analysis.tables.Table;
import org.sanwu.analysis.tables.TableSummary;
import org.sanwu.analysis.tables.ValueCode;

/**
 * Finds a condition's hits in one {@link TableSegment}. What the value decides is judged once for each value, and what
 * the mover's stones decide once for each slice; only the rest is tested slot by slot. Unlike most bulk scorers it
 * takes ranges in any order.
 */
final class SliceScorer extends BulkScorer {
    private static final int NONE = -1;
    private static final int BATCH = 512;

    private final TableSegment segment;
    private final Table table;
    private final Condition condition;
    private final Features features;
    private final Current current = new Current();
    private final int[] candidates = new int[BATCH];

    /** By code: 1 if a position with it may be a hit, as a number so that the scan needs no branch. */
    private final byte[] possible;

    /** By code: whether every position with it is a hit. */
    private final boolean[] certain;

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

    SliceScorer(TableSegment segment, Condition whole) {
        this.segment = segment;
        table = segment.table();
        condition = Narrowing.byMaterial(whole, table.material());
        features = segment.newFeatures();
        TableSummary summary = table.summary();
        possible = new byte[Math.max(summary.longest(Outcome.WIN), summary.longest(Outcome.LOSS)) + 2];
        certain = new boolean[possible.length];
        for (TableSummary.Bar bar : summary.histogram()) {
            int code = bar.value().outcome() == Outcome.DRAW
                    ? ValueCode.DRAW
                    : bar.value().plies() + 1;
            Condition left = Narrowing.byValue(condition, code);
            possible[code] = (byte) (left.isNever() ? 0 : 1);
            certain[code] = left.isAlways();
        }
    }

    /** The greatest code up to the ceiling that a hit in the document's slice can have, or -1. Reads nothing. */
    int bestCode(int doc, int ceiling) {
        int slice = segment.slice(doc);
        int shallowest = Math.max(0, table.leastDepth(slice));
        for (int code = Math.min(Math.min(ceiling, possible.length - 1), table.greatestDepth(slice) + 1);
                code > shallowest;
                code--) {
            if (possible[code] != 0) return code;
        }
        return ceiling >= ValueCode.DRAW && possible[ValueCode.DRAW] != 0 ? ValueCode.DRAW : NONE;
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

    @SuppressWarnings("ReferenceEquality")
    private void scan(LeafCollector collector, @Nullable Bits accepted, int base, int from, int to) throws IOException {
        int slice = segment.slice(base);
        int own = table.own(slice);
        Condition left = Narrowing.byOwnStones(condition, table.rules().board(), own);
        if (left.isNever()) return;
        Bits live = accepted == segment.getLiveDocs() && !table.symmetric(slice) ? null : accepted;
        SliceCodes codes = table.stream(slice);
        for (int start = from; start < to; start += BATCH) {
            segment.throwIfCancelled();
            int count = sift(codes, start, Math.min(to, start + BATCH));
            for (int i = 0; i < count; i++) {
                int slot = candidates[i];
                int code = codes.get(slot);
                if (code < current.leastCode || (live != null && !live.get(base + slot))) continue;
                if (!certain[code]) {
                    features.set(own, table.enemy(slice, slot), code);
                    if (!left.test(features)) continue;
                }
                current.doc = base + slot;
                current.code = code;
                collector.collect(base + slot);
            }
        }
    }

    private int sift(SliceCodes codes, int from, int to) {
        int count = 0;
        for (int slot = from; slot < to; slot++) {
            candidates[count] = slot;
            count += possible[codes.get(slot)];
        }
        return count;
    }

    /** The document's code if it is a hit, else -1. */
    int match(int doc) {
        segment.throwIfCancelled();
        int slice = segment.slice(doc);
        int slot = doc % segment.slots();
        int code = table.stream(slice).get(slot);
        features.set(table.own(slice), table.enemy(slice, slot), code);
        return possible[code] != 0 && condition.test(features) ? code : NONE;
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
