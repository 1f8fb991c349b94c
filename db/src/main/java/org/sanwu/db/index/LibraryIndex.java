package org.sanwu.db.index;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.search.query.QueryFault;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Order;

/**
 * Search over every node of every study, the puzzles and the notable positions. Each search first catches up with what
 * any process has changed in the database or the tables, so it may take a while and belongs off the event thread.
 */
public final class LibraryIndex {
    private final DataFolder folder;
    private final IndexFiles files;
    private final Batches batches;

    private LibraryIndex(DataFolder folder) {
        this.folder = folder;
        batches = new Batches(folder);
        files = new IndexFiles(folder.path().resolve("index"));
    }

    public static LibraryIndex of(DataFolder folder) {
        return folder.service(LibraryIndex.class, LibraryIndex::new);
    }

    /** Finds positions of the query's game, under any options. The scope is any but the tables. */
    public LibraryHits search(SearchQuery query, Scope scope, Order order, int limit, Monitor monitor) {
        return find(
                within(scope, query, monitor),
                matches -> matches.sort(order == Order.DEPTH ? Matches.BY_DEPTH : Matches.BY_TABLE),
                limit,
                monitor);
    }

    /** As {@link #search}, in an order that the seed fixes. */
    public LibraryHits shuffled(SearchQuery query, Scope scope, long seed, int limit, Monitor monitor) {
        return find(
                within(scope, query, monitor),
                matches -> Collections.shuffle(matches, new Random(seed)),
                limit,
                monitor);
    }

    /** Shows the features of every hit of {@link #search} to the visitor. */
    public void visit(SearchQuery query, Scope scope, Consumer<Features> visitor, Monitor monitor) {
        read(
                reader -> {
                    Hits.each(reader, within(scope, query, monitor), leaf -> {
                        StoredFeatures positions = new StoredFeatures(leaf.reader(), folder.tables(), monitor);
                        return doc -> visitor.accept(positions.of(doc));
                    });
                    return visitor;
                },
                monitor);
    }

    /** Where the position stands, be it turned, mirrored or with the colours swapped. */
    public LibraryHits occurrences(Position position, int limit, Monitor monitor) {
        return find(new TermQuery(new Term(Documents.SAME, Images.key(position))), matches -> {}, limit, monitor);
    }

    private Query within(Scope scope, SearchQuery query, Monitor monitor) {
        BooleanQuery.Builder both = new BooleanQuery.Builder()
                .add(PositionFields.query(query.condition(), folder.tables(), monitor), Occur.FILTER)
                .add(new TermQuery(new Term(Documents.GAME, query.rules().game().toString())), Occur.FILTER);
        if (scope != Scope.LIBRARY) both.add(new TermQuery(new Term(Documents.ORIGIN, scope.name())), Occur.FILTER);
        return both.build();
    }

    private LibraryHits find(Query query, Consumer<List<Matches.Match>> arrange, int limit, Monitor monitor) {
        return read(reader -> Matches.find(reader, query, arrange, limit, monitor), monitor);
    }

    private <T> T read(IndexFiles.Reading<T> reading, Monitor monitor) {
        try {
            return files.read(() -> new IndexUpdate(batches.current(), folder.tables()), reading, monitor);
        } catch (IndexSearcher.TooManyClauses e) {
            throw new FaultException(QueryFault.TOO_INVOLVED.with(), e);
        }
    }
}
