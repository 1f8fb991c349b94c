package org.sanwu.db.search.scan;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.lucene.search.IndexSearcher;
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
    final SliceScorer scorer;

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

    /** Wants the features of every hit for a visitor, and not its document. */
    static final class Visit extends Taker {
        final Consumer<Features> visitor;

        Visit(Consumer<Features> visitor) {
            this.visitor = visitor;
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
        try {
            scorer = (SliceScorer) searcher.createWeight(new FusedQuery(condition), ScoreMode.TOP_SCORES, 1)
                    .bulkScorer(segment.getContext());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<SegmentSearch> each(List<TableSegment> segments, Condition condition) {
        return segments.stream()
                .map(segment -> new SegmentSearch(segment, condition))
                .toList();
    }

    void collect(Taker taker, int from, int to) {
        try {
            scorer.score(taker, segment.getLiveDocs(), from, to);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
