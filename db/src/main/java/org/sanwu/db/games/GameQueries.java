package org.sanwu.db.games;

import static org.sanwu.db.schema.Tables.STUDY;
import static org.sanwu.db.schema.Tables.STUDY_LABEL;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.document.LongPoint;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.sanwu.analysis.rules.Game;
import org.sanwu.db.home.Database;

/** Turns a filter into a query. H2 picks the studies by title and tag, and Lucene the games within them. */
record GameQueries(Database database) {
    Query of(GameFilter filter) {
        BooleanQuery.Builder games = new BooleanQuery.Builder();
        for (Game game : filter.game().map(List::of).orElse(List.of(Game.values())))
            games.add(new TermQuery(new Term(GameDocuments.GAME, game.toString())), Occur.SHOULD);
        List<Query> all = new ArrayList<>(List.of(games.build()));
        if (filter.result().isPresent())
            all.add(IntPoint.newExactQuery(GameDocuments.ENDING, GameDocuments.ending(filter.result())));
        filter.study().ifPresent(id -> all.add(studies(List.of(id))));
        if (!filter.tag().isEmpty()) all.add(studies(tagged(filter.tag())));
        filter.visit().ifPresent(visit -> all.add(visiting(visit)));
        List<Words> words = Words.parse(filter.words());
        Map<Long, String> titles = words.isEmpty() ? Map.of() : plainTitles();
        words.forEach(each -> all.add(naming(each, titles)));
        BooleanQuery.Builder query = new BooleanQuery.Builder();
        all.forEach(part -> query.add(part, Occur.FILTER));
        return query.build();
    }

    private static Query visiting(GameFilter.Visit visit) {
        PositionKey key = new PositionKey(visit.position());
        return visit.move()
                .<Query>map(move -> new TermQuery(new Term(GameDocuments.PLAYED, key.term(move))))
                .orElseGet(() -> new PrefixQuery(new Term(GameDocuments.PLAYED, key.prefix())));
    }

    private static Query naming(Words words, Map<Long, String> titles) {
        if (words.side().isPresent()) return words.in(words.side().get());
        BooleanQuery.Builder any = new BooleanQuery.Builder();
        for (String field : List.of(GameDocuments.WHITE, GameDocuments.BLACK, GameDocuments.ABOUT))
            any.add(words.in(field), Occur.SHOULD);
        List<Long> titled = titles.entrySet().stream()
                .filter(study -> study.getValue().contains(words.text()))
                .map(Map.Entry::getKey)
                .toList();
        return any.add(studies(titled), Occur.SHOULD).build();
    }

    private static Query studies(List<Long> ids) {
        return LongPoint.newSetQuery(GameDocuments.STUDY, ids);
    }

    private List<Long> tagged(String tag) {
        return database.read(sql -> sql.select(STUDY_LABEL.STUDY_ID)
                .from(STUDY_LABEL)
                .where(STUDY_LABEL.NAME.isNull(), STUDY_LABEL.CONTENT.eq(tag))
                .fetch(STUDY_LABEL.STUDY_ID));
    }

    private Map<Long, String> plainTitles() {
        return database.read(sql -> sql.select(STUDY.ID, STUDY.TITLE)
                .from(STUDY)
                .where(STUDY.BINNED.isFalse())
                .fetchMap(STUDY.ID, row -> Words.plain(row.value2())));
    }

    /** The entries with the titles of their studies. */
    List<GameEntry> titled(List<GameEntry> entries) {
        Set<Long> ids = entries.stream().map(GameEntry::studyId).collect(Collectors.toSet());
        Map<Long, String> titles = database.read(sql -> sql.select(STUDY.ID, STUDY.TITLE)
                .from(STUDY)
                .where(STUDY.ID.in(ids))
                .fetchMap(STUDY.ID, STUDY.TITLE));
        return entries.stream()
                .map(entry -> new GameEntry(
                        entry.studyId(), titles.getOrDefault(entry.studyId(), ""), entry.chapterId(), entry.game()))
                .toList();
    }
}
