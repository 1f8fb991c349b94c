package org.sanwu.db.search.scan;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.search.TwoPhaseIterator;
import org.sanwu.analysis.endgames.features.ShapeTerm;

/** Finds a shape in stored positions, whose stones are one number: the mover's above, the other side's below. */
final class StoredShapeQuery extends StoredTermQuery {
    private final List<ShapeTerm> images;

    StoredShapeQuery(String field, ShapeTerm shape) {
        super(field, shape);
        images = shape.images();
    }

    @Override
    TwoPhaseIterator matches(LeafReader reader) throws IOException {
        NumericDocValues stones = DocValues.getNumeric(reader, field);
        return new TwoPhaseIterator(stones) {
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
        };
    }
}
