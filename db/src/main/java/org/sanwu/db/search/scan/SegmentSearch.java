package org.sanwu.db.search.scan;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Scorable;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.SimpleCollector;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.files.ValueCode;

/** One query on one table segment, with a searcher of its own: a composite reader stops at 2³¹ documents. */
final class SegmentSearch {
    final TableSegment segment;
    private final SliceScorer scorer;

    /** Takes hits with their {@link ValueCode}s. */
    abstract static class Taker extends SimpleCollector {
        private @Nullable Scorable scores;

        abstract void take(int doc, int code) throws IOException;

        @Override
        public void setScorer(Scorable scorer) throws IOException {
            scores = scorer;
        }

        @Override
        public final void collect(int doc) throws IOException {
            take(doc, (int) Objects.requireNonNull(scores).score());
        }

        /** Spares the rest of this range the tests of positions with lower codes. */
        final void wantAtLeast(int code) throws IOException {
            Objects.requireNonNull(scores).setMinCompetitiveScore(code);
        }

        @Override
        public final ScoreMode scoreMode() {
            return ScoreMode.TOP_SCORES;
        }
    }

    /** Hands the features of every hit to a visitor. */
    static final class Visit extends Taker implements SliceScorer.Inspector {
        private final Consumer<Features> visitor;

        Visit(Consumer<Features> visitor) {
            this.visitor = visitor;
        }

        @Override
        public void inspect(Features hit) {
            visitor.accept(hit);
        }

        @Override
        void take(int doc, int code) {
            throw new IllegalStateException("hits come as features");
        }
    }

    SegmentSearch(TableSegment segment, Condition condition) {
        this.segment = segment;
        IndexSearcher searcher = new IndexSearcher(segment);
        searcher.setQueryCache(null);
        LeafReaderContext leaf = segment.getContext();
        try {
            Query query = searcher.rewrite(segment.query(condition));
            scorer = (SliceScorer)
                    searcher.createWeight(query, ScoreMode.TOP_SCORES, 1).bulkScorer(leaf);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** See {@link SliceScorer#bestCode}. */
    int bestCode(int doc, int ceiling) {
        return scorer.bestCode(doc, ceiling);
    }

    /** See {@link SliceScorer#mayHoldHits}. */
    boolean mayHoldHits(int doc) {
        return scorer.mayHoldHits(doc);
    }

    /** See {@link SliceScorer#matches}. */
    boolean matches(int doc, int code) {
        return scorer.matches(doc, code);
    }

    void collect(Taker taker, int from, int to) {
        try {
            scorer.score(taker, segment.getLiveDocs(), from, to);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
