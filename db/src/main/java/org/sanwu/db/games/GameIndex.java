package org.sanwu.db.games;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopFieldCollectorManager;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.index.Hits;
import org.sanwu.db.index.IndexFiles;
import org.sanwu.db.library.StudyLibrary;

/**
 * The games among the library's chapters, outside the bin. Each answer first catches up with what any process has changed,
 * so it belongs off the event thread. Only main lines count.
 */
public final class GameIndex {
    private final StudyLibrary library;
    private final GameQueries queries;
    private final IndexFiles files;

    private GameIndex(DataFolder folder) {
        library = StudyLibrary.of(folder);
        queries = new GameQueries(folder.database());
        files = new IndexFiles(folder.path().resolve("games-index"));
    }

    public static GameIndex of(DataFolder folder) {
        return folder.service(GameIndex.class, GameIndex::new);
    }

    /** Counts the games, and reads the first ones in the order of a column. */
    public GameList find(GameFilter filter, GameColumn order, boolean descending, int limit, Monitor monitor) {
        Query query = queries.of(filter);
        return read(
                reader -> {
                    int room = Math.max(1, Math.min(limit, reader.maxDoc()));
                    TopDocs top = Hits.searcher(reader)
                            .search(
                                    query,
                                    new TopFieldCollectorManager(
                                            GameDocuments.sort(order, descending),
                                            room,
                                            null,
                                            Integer.MAX_VALUE,
                                            false));
                    List<GameEntry> first = entries(reader, top.scoreDocs, monitor);
                    return new GameList(
                            queries.titled(first.subList(0, Math.min(limit, first.size()))), (int) top.totalHits.value);
                },
                monitor);
    }

    private static List<GameEntry> entries(IndexReader reader, ScoreDoc[] hits, Monitor monitor) throws IOException {
        StoredFields stored = reader.storedFields();
        Map<String, Rules> rules = new HashMap<>();
        List<GameEntry> entries = new ArrayList<>();
        for (ScoreDoc hit : hits) {
            monitor.throwIfCancelled();
            entries.add(
                    GameDocuments.read(stored.document(hit.doc), name -> rules.computeIfAbsent(name, Notation::rules)));
        }
        return entries;
    }

    /** What these games played in the position, however they came to it and however their boards were turned. */
    public Opening explore(Position position, GameFilter among, Monitor monitor) {
        Query reaching = queries.of(among.at(position, Optional.empty()));
        PositionKey key = new PositionKey(position);
        Map<BytesRef, Move> legal = new HashMap<>();
        position.legalMoves().forEach(move -> legal.putIfAbsent(key.term(move), move));
        return read(
                reader -> {
                    byte[] endings = new byte[reader.maxDoc()];
                    Score reached = mark(reader, reaching, endings);
                    List<Opening.Played> moves = new ArrayList<>();
                    if (reached.games() == 0) return new Opening(position, reached, moves);
                    TermsEnum terms =
                            MultiTerms.getTerms(reader, GameDocuments.PLAYED).iterator();
                    BytesRef prefix = key.prefix();
                    terms.seekCeil(prefix);
                    for (BytesRef term = terms.term();
                            term != null && StringHelper.startsWith(term, prefix);
                            term = terms.next()) {
                        Move move = legal.get(term);
                        Score score = count(terms.postings(null, PostingsEnum.NONE), endings);
                        if (move != null && score.games() > 0) moves.add(new Opening.Played(move, score));
                    }
                    return new Opening(position, reached, moves);
                },
                monitor);
    }

    /** Notes how each game that the query matches has ended, and -1 for every other document. */
    private static Score mark(IndexReader reader, Query query, byte[] endings) throws IOException {
        Arrays.fill(endings, (byte) -1);
        int[] counts = new int[GameDocuments.ENDINGS];
        Hits.each(reader, query, leaf -> {
            NumericDocValues values = DocValues.getNumeric(leaf.reader(), GameDocuments.ENDING);
            return doc -> {
                values.advanceExact(doc);
                endings[leaf.docBase + doc] = (byte) values.longValue();
                counts[endings[leaf.docBase + doc]]++;
            };
        });
        return Score.of(counts);
    }

    private static Score count(DocIdSetIterator docs, byte[] endings) throws IOException {
        int[] counts = new int[GameDocuments.ENDINGS];
        for (int doc = docs.nextDoc(); doc != DocIdSetIterator.NO_MORE_DOCS; doc = docs.nextDoc()) {
            if (endings[doc] >= 0) counts[endings[doc]]++;
        }
        return Score.of(counts);
    }

    /** Hands over the chapters of those games that are still there, study by study. */
    public void load(List<GameEntry> games, Monitor monitor, Consumer<Chapter> each) {
        Map<Long, List<String>> byStudy = games.stream()
                .collect(Collectors.groupingBy(
                        GameEntry::studyId,
                        TreeMap::new,
                        Collectors.mapping(GameEntry::chapterId, Collectors.toList())));
        AtomicInteger done = new AtomicInteger();
        byStudy.forEach((id, chapters) -> library.entry(id)
                .ifPresent(study -> library.chapters(study, chapters).forEach(chapter -> {
                    monitor.throwIfCancelled();
                    monitor.progress((double) done.incrementAndGet() / games.size());
                    each.accept(chapter);
                })));
    }

    private <T> T read(IndexFiles.Reading<T> reading, Monitor monitor) {
        return files.read(() -> new GameUpdate(library), reading, monitor);
    }
}
