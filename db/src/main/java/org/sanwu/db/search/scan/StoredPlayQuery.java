package org.sanwu.db.search.scan;

import java.io.IOException;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.search.TwoPhaseIterator;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.work.Monitor;

/** Tests stored positions one by one on a term that no index can hold, such as one about the positions after them. */
final class StoredPlayQuery extends StoredTermQuery {
    private static final float COST = 1000;

    private final TableStore tables;
    private final Monitor monitor;

    StoredPlayQuery(Condition term, TableStore tables, Monitor monitor) {
        super(PositionFields.TEXT, term);
        this.tables = tables;
        this.monitor = monitor;
    }

    @Override
    TwoPhaseIterator matches(LeafReader reader) throws IOException {
        StoredFeatures positions = new StoredFeatures(reader, tables, monitor);
        return new TwoPhaseIterator(positions.texts) {
            @Override
            public boolean matches() throws IOException {
                return term.test(positions.of(approximation.docID()));
            }

            @Override
            public float matchCost() {
                return COST;
            }
        };
    }
}
