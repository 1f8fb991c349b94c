package org.sanwu.db.index;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.search.Query;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.scan.Counts;

/** All documents that a query matches, with what is needed to count and order them. */
final class Matches {
    /** Deepest first, then the results without a length, then unknown values. */
    static final Comparator<Match> BY_DEPTH =
            Comparator.comparingInt((Match match) -> -match.depth()).thenComparingInt(Match::result);

    static final Comparator<Match> BY_TABLE =
            Comparator.comparingInt(Match::table).thenComparing(BY_DEPTH);

    /** The last three are values of {@link Field}s. */
    record Match(int doc, int table, int result, int depth) {
        Optional<Outcome> outcome() {
            return result == Field.UNKNOWN_RESULT
                    ? Optional.empty()
                    : Optional.of((Outcome) Field.RESULT.constant(result));
        }

        Optional<Proof> value(Position position) {
            return outcome()
                    .map(outcome -> depth == Field.ABSENT
                            ? Proof.of(position, outcome)
                            : Proof.of(position, new Value(outcome, depth)));
        }
    }

    private Matches() {}

    /** Every match, in the order of the documents. */
    private static List<Match> all(IndexReader reader, Query query, Monitor monitor) throws IOException {
        List<Match> matches = new ArrayList<>();
        Hits.each(reader, query, leaf -> {
            NumericDocValues tables = DocValues.getNumeric(leaf.reader(), Documents.TABLE);
            NumericDocValues results = DocValues.getNumeric(leaf.reader(), Documents.RESULT);
            NumericDocValues depths = DocValues.getNumeric(leaf.reader(), Documents.DEPTH);
            return doc -> {
                monitor.throwIfCancelled();
                matches.add(
                        new Match(leaf.docBase + doc, number(tables, doc), number(results, doc), number(depths, doc)));
            };
        });
        return matches;
    }

    /** Counts every match and reads the first ones, once {@code arrange} has put them in order. */
    static LibraryHits find(IndexReader reader, Query query, Consumer<List<Match>> arrange, int limit, Monitor monitor)
            throws IOException {
        List<Match> matches = all(reader, query, monitor);
        arrange.accept(matches);
        StoredFields stored = reader.storedFields();
        List<LibraryHits.Found> first = new ArrayList<>();
        for (Match match : matches.subList(0, Math.min(limit, matches.size()))) {
            monitor.throwIfCancelled();
            Occurrence occurrence = Documents.read(stored.document(match.doc()));
            first.add(new LibraryHits.Found(occurrence, match.value(occurrence.position())));
        }
        SortedMap<Material, Counts.Split> byTable = new TreeMap<>();
        for (Match match : matches) {
            match.outcome()
                    .ifPresent(outcome -> byTable.merge(
                            Field.material(match.table()), Counts.Split.one(outcome), Counts.Split::plus));
        }
        Counts known = new Counts(byTable);
        return new LibraryHits(first, known, matches.size() - known.total());
    }

    private static int number(NumericDocValues values, int doc) throws IOException {
        if (!values.advanceExact(doc)) throw new CorruptIndexException("a document lacks its value", values.toString());
        return (int) values.longValue();
    }
}
