package org.sanwu.db.games;

import java.nio.ByteBuffer;
import java.text.Collator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field.Store;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.document.LongPoint;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortField;
import org.apache.lucene.util.BytesRef;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.games.PlayedGame;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Node;

/** A chapter as one Lucene document, and back. One that is no game holds only what tells whether it has changed. */
final class GameDocuments {
    static final String STUDY = "study";
    static final String CHAPTER = "chapter";
    static final String STAMP = "stamp";
    static final String GAME = "game";
    static final String ENDING = "ending";
    static final String PLAYED = "played";
    static final String WHITE = "white";
    static final String BLACK = "black";
    static final String ABOUT = "about";

    /** In the order of a {@link Score}. */
    private static final List<Result> RESULTS = List.of(Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS);

    /** The last ending is that of a game without a result. */
    static final int ENDINGS = RESULTS.size() + 1;

    private static final String PLACE = "place";
    private static final String TEXTS = "texts";

    /** Lucene refuses a term of 32 kB. */
    private static final int LONGEST = 300;

    private static final Pattern DATE = Pattern.compile("(\\d{4})(?:\\D?(\\d{1,2})(?:\\D?(\\d{1,2}))?)?");

    /** Chinese names sort by their pinyin, after the others. */
    private final Collator collator = Collator.getInstance(Locale.CHINESE);

    private final Map<String, BytesRef> collated = new HashMap<>();

    static Term chapter(long study, String chapterId) {
        return new Term(CHAPTER, study + " " + chapterId);
    }

    static int ending(Optional<Result> result) {
        return result.map(RESULTS::indexOf).orElse(ENDINGS - 1);
    }

    Document of(long study, int place, Chapter chapter, String stamp, boolean isGame) {
        Document document = new Document();
        document.add(new LongPoint(STUDY, study));
        document.add(new StringField(CHAPTER, chapter(study, chapter.id()).bytes(), Store.NO));
        document.add(new BinaryDocValuesField(STAMP, new BytesRef(stamp + " " + chapter.id())));
        if (!isGame) return document;

        PlayedGame game = PlayedGame.of(chapter);
        document.add(new StringField(GAME, game.rules().game().toString(), Store.NO));
        document.add(new IntPoint(ENDING, ending(game.result())));
        document.add(new NumericDocValuesField(ENDING, ending(game.result())));
        document.add(new NumericDocValuesField(PLACE, place));
        addWords(document, WHITE, game.white());
        addWords(document, BLACK, game.black());
        for (String text :
                List.of(game.event(), game.date(), chapter.header("Site").orElse(""))) addWords(document, ABOUT, text);
        if (!chapter.title().equals(game.players())) addWords(document, ABOUT, chapter.title());
        for (GameColumn column : GameColumn.values())
            sortKey(column, study, game).ifPresent(key -> document.add(new SortedDocValuesField(column.name(), key)));
        for (Object text : List.of(
                study,
                chapter.id(),
                game.white(),
                game.black(),
                game.event(),
                game.date(),
                game.rules(),
                game.moves(),
                ending(game.result()))) document.add(new StoredField(TEXTS, text.toString()));

        Node at = chapter.root();
        for (; !at.children().isEmpty(); at = at.children().get(0))
            document.add(new StringField(
                    PLAYED,
                    new PositionKey(at.position()).term(at.children().get(0).move()),
                    Store.NO));
        document.add(new StringField(PLAYED, new PositionKey(at.position()).prefix(), Store.NO));
        return document;
    }

    private static void addWords(Document document, String field, String text) {
        if (!text.isEmpty()) document.add(new StringField(field, Words.plain(cut(text)), Store.NO));
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST));
    }

    /** An entry that still lacks its study's title. */
    static GameEntry read(Document document, Function<String, Rules> rules) {
        String[] texts = document.getValues(TEXTS);
        int ending = Integer.parseInt(texts[8]);
        return new GameEntry(
                Long.parseLong(texts[0]),
                "",
                texts[1],
                new PlayedGame(
                        texts[2],
                        texts[3],
                        texts[4],
                        texts[5],
                        rules.apply(texts[6]),
                        Integer.parseInt(texts[7]),
                        RESULTS.stream().skip(ending).findFirst()));
    }

    /** Games that tie stand as in the library: the latest study first, and its chapters in their order. */
    static Sort sort(GameColumn column, boolean descending) {
        SortField first = new SortField(column.name(), SortField.Type.STRING, descending);
        first.setMissingValue(descending ? SortField.STRING_FIRST : SortField.STRING_LAST);
        return new Sort(
                first,
                new SortField(GameColumn.STUDY.name(), SortField.Type.STRING, true),
                new SortField(PLACE, SortField.Type.LONG));
    }

    private Optional<BytesRef> sortKey(GameColumn column, long study, PlayedGame game) {
        return switch (column) {
            case WHITE -> collate(game.white());
            case BLACK -> collate(game.black());
            case EVENT -> collate(game.event());
            case RULES -> collate(game.rules().toString());
            case DATE -> day(game.date()).map(GameDocuments::number);
            case LENGTH -> Optional.of(number(game.moves()));
            case STUDY -> Optional.of(number(study));
            case RESULT -> game.result().map(result -> number(RESULTS.indexOf(result)));
        };
    }

    private Optional<BytesRef> collate(String text) {
        return Optional.of(text)
                .filter(name -> !name.isEmpty())
                .map(name -> collated.computeIfAbsent(
                        name,
                        unused ->
                                new BytesRef(collator.getCollationKey(cut(name)).toByteArray())));
    }

    /** A date as the number 20240301. One that does not start with its year sorts by the year alone. */
    private static Optional<Long> day(String date) {
        Matcher found = DATE.matcher(Typing.fold(date));
        if (!found.find()) return Optional.empty();
        long day = 0;
        for (int part = 1; part <= 3; part++)
            day = 100 * day + (found.group(part) == null ? 0 : Long.parseLong(found.group(part)));
        return Optional.of(day);
    }

    private static BytesRef number(long value) {
        return new BytesRef(ByteBuffer.allocate(Long.BYTES).putLong(value).array());
    }
}
