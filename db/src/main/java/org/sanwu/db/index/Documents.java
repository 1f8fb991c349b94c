package org.sanwu.db.index;

import java.util.Iterator;
import java.util.List;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field.Store;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.db.search.query.Scope;

/** Turns an occurrence into a Lucene document and back. */
final class Documents {
    static final String BATCH = "batch";
    static final String GAME = "game";
    static final String ORIGIN = "origin";
    static final String SAME = "same";

    /** Doc values, named apart from the searchable fields that they repeat. */
    static final String TABLE = "sort.table";

    static final String RESULT = "sort.result";
    static final String DEPTH = "sort.depth";

    private static final String TEXTS = "texts";

    private Documents() {}

    /** The features must be set to the occurrence's position. */
    static Document of(String batch, Occurrence at, Features features) {
        Position position = at.position();
        Document document = new Document();
        document.add(new StringField(BATCH, batch, Store.NO));
        document.add(new StringField(GAME, position.rules().game().toString(), Store.NO));
        document.add(new StringField(ORIGIN, at.origin().name(), Store.YES));
        document.add(new StringField(SAME, Images.key(position), Store.NO));
        document.add(new NumericDocValuesField(TABLE, Field.number(Material.of(position))));
        document.add(new NumericDocValuesField(RESULT, features.get(Field.RESULT)));
        document.add(new NumericDocValuesField(DEPTH, features.get(Field.DEPTH)));
        Address address = at.address();
        String chapter = address == null ? "" : address.chapterId();
        String path = address == null ? "" : address.path().toString();
        for (String text : List.of(
                position.toString(), chapter, path, at.sourceId(), at.title(), at.part(), at.move(), at.comment()))
            document.add(new StoredField(TEXTS, text));
        PositionFields.add(document, position, features, at.comment());
        return document;
    }

    static Occurrence read(Document document) {
        Iterator<String> texts = List.of(document.getValues(TEXTS)).iterator();
        Scope origin = Scope.valueOf(document.get(ORIGIN));
        Position position = Notation.position(texts.next());
        Address address = new Address(texts.next(), MovePath.parse(position.board(), texts.next()));
        return new Occurrence(
                origin,
                texts.next(),
                texts.next(),
                texts.next(),
                texts.next(),
                origin == Scope.STUDIES ? address : null,
                texts.next(),
                position);
    }
}
