package org.sanwu.db.search.scan;

import java.io.IOException;
import java.util.Objects;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.ConstantScoreScorer;
import org.apache.lucene.search.ConstantScoreWeight;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TwoPhaseIterator;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;

/** One term of a condition that is tested on a doc value of each stored position. */
abstract class StoredTermQuery extends Query {
    final String field;
    final Condition term;

    StoredTermQuery(String field, Condition term) {
        this.field = field;
        this.term = term;
    }

    abstract TwoPhaseIterator matches(LeafReader reader) throws IOException;

    @Override
    public final Weight createWeight(IndexSearcher searcher, ScoreMode mode, float boost) {
        return new ConstantScoreWeight(this, boost) {
            @Override
            public Scorer scorer(LeafReaderContext leaf) throws IOException {
                return new ConstantScoreScorer(this, score(), mode, StoredTermQuery.this.matches(leaf.reader()));
            }

            @Override
            public boolean isCacheable(LeafReaderContext leaf) {
                return false;
            }
        };
    }

    @Override
    public final void visit(QueryVisitor visitor) {
        visitor.visitLeaf(this);
    }

    @Override
    public final String toString(String defaultField) {
        return term.toString();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof StoredTermQuery query && field.equals(query.field) && term.equals(query.term);
    }

    @Override
    public final int hashCode() {
        return Objects.hash(field, term);
    }
}
