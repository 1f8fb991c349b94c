package org.sanwu.db.index;

import java.io.IOException;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;

/** Walks the documents that a query matches. */
public final class Hits {
    private Hits() {}

    /** Hears of one segment's matches in rising order, by their numbers within it. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int doc) throws IOException;
    }

    @FunctionalInterface
    public interface Segments {
        Visitor enter(LeafReaderContext leaf) throws IOException;
    }

    public static IndexSearcher searcher(IndexReader reader) {
        IndexSearcher searcher = new IndexSearcher(reader);
        searcher.setQueryCache(null);
        return searcher;
    }

    public static void each(IndexReader reader, Query query, Segments segments) throws IOException {
        IndexSearcher searcher = searcher(reader);
        Weight weight = searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1);
        for (LeafReaderContext leaf : reader.leaves()) {
            Scorer scorer = weight.scorer(leaf);
            if (scorer == null) continue;
            Visitor visitor = segments.enter(leaf);
            Bits live = leaf.reader().getLiveDocs();
            DocIdSetIterator docs = scorer.iterator();
            for (int doc = docs.nextDoc(); doc != DocIdSetIterator.NO_MORE_DOCS; doc = docs.nextDoc()) {
                if (live == null || live.get(doc)) visitor.visit(doc);
            }
        }
    }
}
