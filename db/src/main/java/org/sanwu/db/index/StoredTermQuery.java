package org.sanwu.db.index;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.search.ConstantScoreScorer;
import org.apache.lucene.search.ConstantScoreWeight;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TwoPhaseIterator;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.IOFunction;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.ShapeTerm;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.scan.ConditionQuery;

/** Tests stored positions one by one on a term that no index can hold, such as a shape or one about later positions. */
final class StoredTermQuery extends ConditionQuery {
    private static final float COST_OF_PLAYING = 1000;

    private final TableStore tables;
    private final Monitor monitor;

    StoredTermQuery(Condition term, TableStore tables, Monitor monitor) {
        super(term);
        this.tables = tables;
        this.monitor = monitor;
    }

    /** A shape without a key needs only the stones, and is spared the reading of each position's text. */
    private TwoPhaseIterator matches(LeafReader reader) throws IOException {
        if (condition instanceof ShapeTerm shape && shape.key() == null) {
            List<ShapeTerm> images = shape.images();
            NumericDocValues stones = DocValues.getNumeric(reader, PositionFields.POINTS);
            return testing(stones, images.size(), doc -> standsIn(images, stones.longValue()));
        }
        StoredFeatures positions = new StoredFeatures(reader, tables, monitor);
        return testing(positions.texts, COST_OF_PLAYING, doc -> condition.test(positions.of(doc)));
    }

    private static boolean standsIn(List<ShapeTerm> images, long stones) {
        int own = (int) (stones >>> 32);
        int enemy = (int) stones;
        return images.stream().anyMatch(image -> image.standsAsDrawn(own & ~enemy, enemy & ~own, ~(own | enemy)));
    }

    private static TwoPhaseIterator testing(DocIdSetIterator docs, float cost, IOFunction<Integer, Boolean> test) {
        return new TwoPhaseIterator(docs) {
            @Override
            public boolean matches() throws IOException {
                return test.apply(docs.docID());
            }

            @Override
            public float matchCost() {
                return cost;
            }
        };
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode mode, float boost) {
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
}
