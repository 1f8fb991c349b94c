package org.sanwu.db.index;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field.Store;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.QueryBuilder;
import org.sanwu.analysis.endgames.features.Comparison;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.features.Later;
import org.sanwu.analysis.endgames.features.ShapeTerm;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.work.Monitor;

/** How a position and its comment are laid out in a stored Lucene index, and how a condition finds them there. */
final class PositionFields {
    /** A Chinese character is a word, and so are the letter and the digit of a point: any run of them is a phrase. */
    static final Analyzer ANALYZER = analyzer();

    private static final String COMMENT = "comment";

    /** The stones as one number: the mover's above, the other side's below, and a grey one in both. */
    static final String POINTS = "points";

    static final String TEXT = "position";

    private PositionFields() {}

    private static Analyzer analyzer() {
        try {
            return CustomAnalyzer.builder()
                    .addCharFilter("cjkWidth")
                    .addCharFilter(
                            "patternReplace",
                            "pattern",
                            "([0-9]+|[\\p{IsHangul}\\p{IsKatakana}]|[xX](?=[a-gA-G][1-7]))",
                            "replacement",
                            " $1 ")
                    .withTokenizer("standard")
                    .addTokenFilter("lowercase")
                    .addTokenFilter("englishPossessive")
                    .addTokenFilter("kStem")
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds every field that the position has a value for. The features must be set to that position. */
    static void add(Document document, Position position, Features features, String comment) {
        for (Field field : Field.values()) {
            int value = features.get(field);
            if (value == Field.ABSENT) continue;
            if (!field.isSet()) document.add(new IntPoint(field.toString(), value));
            for (int rest = field.isSet() ? value : 0; rest != 0; rest &= rest - 1)
                document.add(new IntPoint(field.toString(), Integer.numberOfTrailingZeros(rest)));
        }
        long own = position.stones(position.turn());
        long enemy = position.stones(position.turn().other());
        long grey = position.setup().grey();
        document.add(new NumericDocValuesField(POINTS, ((own | grey) << 32) | enemy | grey));
        document.add(new BinaryDocValuesField(TEXT, new BytesRef(position.toString())));
        if (!comment.isBlank()) document.add(new TextField(COMMENT, comment, Store.NO));
    }

    static Query query(Condition condition, TableStore tables, Monitor monitor) {
        if (condition instanceof FieldTerm term)
            return IntPoint.newRangeQuery(term.field().toString(), term.least(), term.most());
        if (condition instanceof ShapeTerm || condition instanceof Comparison || condition instanceof Later)
            return new StoredTermQuery(condition, tables, monitor);
        if (condition instanceof Condition.Words words) {
            Query phrase = new QueryBuilder(ANALYZER).createPhraseQuery(COMMENT, words.text());
            return phrase == null ? new MatchNoDocsQuery() : phrase;
        }
        BooleanQuery.Builder built = new BooleanQuery.Builder();
        if (condition instanceof Condition.Any any) {
            any.parts().forEach(part -> built.add(query(part, tables, monitor), Occur.SHOULD));
            return built.build();
        }
        built.add(new MatchAllDocsQuery(), Occur.FILTER);
        for (Condition part : condition.conjuncts()) {
            if (part instanceof Condition.Not not) built.add(query(not.part(), tables, monitor), Occur.MUST_NOT);
            else built.add(query(part, tables, monitor), Occur.FILTER);
        }
        return built.build();
    }
}
