package org.sanwu.db.index;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.work.Monitor;

/** The features of the positions in one stored segment, read in the order of their documents. */
final class StoredFeatures {
    final BinaryDocValues texts;
    private final TableStore tables;
    private final Monitor monitor;
    private final Map<Rules, Features> byRules = new HashMap<>();

    StoredFeatures(LeafReader reader, TableStore tables, Monitor monitor) throws IOException {
        texts = DocValues.getBinary(reader, PositionFields.TEXT);
        this.tables = tables;
        this.monitor = monitor;
    }

    /** They hold until the next call. */
    Features of(int doc) throws IOException {
        monitor.throwIfCancelled();
        if (texts.docID() != doc && !texts.advanceExact(doc))
            throw new CorruptIndexException("a document lacks its position", texts.toString());
        Position position = Notation.position(texts.binaryValue().utf8ToString());
        Features features =
                byRules.computeIfAbsent(position.rules(), rules -> Features.lenient(rules, tables, monitor));
        features.set(position);
        return features;
    }
}
