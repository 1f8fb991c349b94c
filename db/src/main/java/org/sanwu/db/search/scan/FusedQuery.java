package org.sanwu.db.search.scan;

import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.files.ValueCode;

/**
 * A whole condition as one Lucene query on a table. It tests cheap features first, and a hit's score is its
 * {@link ValueCode}, so deeper is better.
 */
final class FusedQuery extends ConditionQuery {
    FusedQuery(Condition condition) {
        super(condition);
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
}
