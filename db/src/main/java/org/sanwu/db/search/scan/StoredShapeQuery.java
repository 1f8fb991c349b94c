package org.sanwu.db.search.scan;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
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
import org.sanwu.analysis.endgames.features.ShapeTerm;

/** Finds a shape in stored positions, whose stones are one number: the mover's above, the other side's below. */
final class StoredShapeQuery extends Query {
    private final String field;
    private final ShapeTerm shape;

    StoredShapeQuery(String field, ShapeTerm shape) {
        this.field = field;
        this.shape = shape;
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode mode, float boost) {
        List<ShapeTerm> images = shape.images();
        return new ConstantScoreWeight(this, boost) {
            @Override
            public Scorer scorer(LeafReaderContext leaf) throws IOException {
                NumericDocValues stones = DocValues.getNumeric(leaf.reader(), field);
                return new ConstantScoreScorer(this, score(), mode, new TwoPhaseIterator(stones) {
                    @Override
                    public boolean matches() throws IOException {
                        int own = (int) (stones.longValue() >>> 32);
                        int enemy = (int) stones.longValue();
                        return images.stream()
                                .anyMatch(image -> image.standsAsDrawn(own & ~enemy, enemy & ~own, ~(own | enemy)));
                    }

                    @Override
                    public float matchCost() {
                        return images.size();
                    }
                });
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
    public String toString(String defaultField) {
        return shape.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StoredShapeQuery query && field.equals(query.field) && shape.equals(query.shape);
    }

    @Override
    public int hashCode() {
        return Objects.hash(field, shape);
    }
}
