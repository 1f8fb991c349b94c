package org.sanwu.analysis.studies.pgn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Header;
import org.sanwu.analysis.studies.tree.Node;

/** How a study's and a chapter's titles, start and headers become tags, and back. */
public final class Tags {
    public static final String RULES = "Rules";
    public static final String POSITION = "Position";
    public static final String FEN = "FEN";
    public static final String VARIANT = "Variant";
    public static final String RESULT = "Result";

    static final String STUDY_NAME = "StudyName";
    static final String STUDY_TAGS = "StudyTags";
    static final String STUDY_PREFIX = "Study_";
    static final String CHAPTER_NAME = "ChapterName";

    /** Marks a header whose name would otherwise mean something to the reader. */
    private static final String LITERAL = "_";

    private static final Set<String> STRUCTURE =
            Set.of(STUDY_NAME, STUDY_TAGS, CHAPTER_NAME, RULES, POSITION, FEN, VARIANT, "SetUp", "PlyCount");
    private static final Map<String, String> KNOWN = Stream.concat(
                    STRUCTURE.stream(),
                    Stream.of("Event", "Site", "Date", "Round", "White", "Black", RESULT, "Goal", "Themes", "Rating"))
            .collect(Collectors.toMap(name -> name.toLowerCase(Locale.ROOT), name -> name));

    private Tags() {}

    static boolean mayName(int c) {
        return Character.isLetterOrDigit(c) || "_+#=:-".indexOf(c) >= 0;
    }

    static String usualCase(String name) {
        if (name.regionMatches(true, 0, STUDY_PREFIX, 0, STUDY_PREFIX.length()))
            return STUDY_PREFIX + name.substring(STUDY_PREFIX.length());
        return KNOWN.getOrDefault(name.toLowerCase(Locale.ROOT), name);
    }

    /** Whether a game has this tag at most once, so that a second one starts the next game. */
    static boolean isSingle(String name) {
        return KNOWN.containsValue(name);
    }

    /** One line of a record, with its line end. */
    public static String line(String name, String value) {
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < name.length(); i++)
            text.append(mayName(name.charAt(i)) ? Typing.plain(name.charAt(i)) : '_');
        return text + " \"" + Escapes.tagValue(value) + "\"]\n";
    }

    static void write(Chapter chapter, StringBuilder out) {
        if (!chapter.title().isEmpty() || !impliedTitle(chapter.headers()).isEmpty())
            out.append(line(CHAPTER_NAME, chapter.title()));
        out.append(line(RULES, chapter.rules().toString()));
        if (!chapter.start().equals(chapter.rules().start()))
            out.append(line(POSITION, chapter.start().toString()));
        Set<String> written = new HashSet<>();
        for (Header header : chapter.headers()) {
            String name = header.name();
            boolean literal = name.isEmpty()
                    || name.startsWith(LITERAL)
                    || isStructure(name)
                    || !usualCase(name).equals(name)
                    || (isSingle(name) && !written.add(name));
            out.append(line(literal ? LITERAL + name : name, header.value()));
        }
    }

    private static boolean isStructure(String name) {
        return STRUCTURE.contains(name) || name.startsWith(STUDY_PREFIX);
    }

    static Chapter chapter(GameText game, Node root) {
        List<Header> headers = new ArrayList<>();
        for (TagPair tag : game.tags()) {
            String name = tag.name();
            if (!isStructure(name))
                headers.add(new Header(name.startsWith(LITERAL) ? name.substring(1) : name, tag.value()));
        }
        String title = game.tag(CHAPTER_NAME).map(TagPair::value).orElseGet(() -> impliedTitle(headers));
        Chapter chapter = new Chapter(Chapter.newId(), title, headers, root);
        boolean open = chapter.header(RESULT).orElse("*").equals("*");
        return open && !game.result().equals("*") ? chapter.withHeader(RESULT, game.result()) : chapter;
    }

    /** A game without a name is called after its players, or else its event. */
    private static String impliedTitle(List<Header> headers) {
        Map<String, String> known = new HashMap<>();
        for (Header header : headers) {
            if (!header.value().isBlank() && !header.value().equals("?"))
                known.putIfAbsent(header.name(), header.value());
        }
        if (known.containsKey("White") && known.containsKey("Black"))
            return known.get("White") + " – " + known.get("Black");
        return known.getOrDefault("Event", "");
    }

    /** How PGN writes the result. */
    public static String score(Result result) {
        return switch (result) {
            case WHITE_WINS -> "1-0";
            case BLACK_WINS -> "0-1";
            case DRAW -> "1/2-1/2";
        };
    }

    /** The marker that ends a chapter's moves. */
    public static String result(Chapter chapter) {
        return chapter.header(RESULT)
                .filter(Set.of("1-0", "0-1", "1/2-1/2")::contains)
                .orElse("*");
    }

    static String joinWords(List<String> words) {
        return words.stream()
                .map(word -> word.replace("&#", "&#38;#").replace(",", "&#44;"))
                .collect(Collectors.joining(", "));
    }

    static List<String> splitWords(String text) {
        return Arrays.stream(text.split(",", -1)).map(Escapes::unescape).toList();
    }
}
