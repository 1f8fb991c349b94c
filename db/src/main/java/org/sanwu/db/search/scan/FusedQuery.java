package org.sanwu.db.search.scan;

import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.files.ValueCode;

/**
 * A whole condition as one Lucene query on a table. It tests cheap features first, and a hit's score is its
 * {@link ValueCode}, so deeper is better.
 */
final class FusedQuery extends Query {
    private final Condition condition;

    FusedQuery(Condition condition) {
        this.condition = condition;
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode mode, float boost) {
        return new Weight(this) {
            @Override
            public SliceScorer bulkScorer(LeafReaderContext leaf) {
                return new SliceScorer((TableSegment) FilterLeafReader.unwrap(leaf.reader()), condition);
            }

            @Override
            public Scorer scorer(LeafReaderContext leaf) {
                return bulkScorer(leaf).docByDoc(this);
            }

            @Override
            public Explanation explain(LeafReaderContext leaf, int doc) {
                int code = bulkScorer(leaf).match(doc);
                return code < 0
                        ? Explanation.noMatch(condition.toString())
                        : Explanation.match(code, condition.toString());
            }

            @Override
            public boolean isCacheable(LeafReaderContext leaf) {
                return false;
            }
        };
    }

    @Override
    public void visit(QueryVisitor visitor) {
        visitor.visitLeaf(this);
    }

    @Override
    public String toString(String field) {
        return condition.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FusedQuery query && condition.equals(query.condition);
    }

    @Override
    public int hashCode() {
        return condition.hashCode();
    }
}
