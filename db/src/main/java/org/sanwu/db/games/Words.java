package org.sanwu.db.games;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.WildcardQuery;
import org.sanwu.analysis.notation.Typing;

/**
 * One word or phrase of a {@link GameFilter}.
 *
 * @param side the field of the one player who is meant, if any
 * @param text what a {@link #plain} text must contain
 */
record Words(Optional<String> side, String text) {
    private static final int MOST = 20;
    private static final Pattern TYPED = Pattern.compile("(?:(white|black): *)?(?:\"([^\"]*)\"?|(\\S+))");
    private static final Pattern ACCENTS = Pattern.compile("\\p{Mn}+");
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}|[\\p{L}\\p{M}&&\\P{IsHan}]+|\\p{N}+");

    /** What is typed bare may be the start of a word, so that a list follows the keys. */
    static List<Words> parse(String typed) {
        return TYPED.matcher(Typing.fold(typed))
                .results()
                .filter(found -> !found.group().matches("(white|black):"))
                .map(found -> new Words(
                        Optional.ofNullable(found.group(1)),
                        found.group(2) != null
                                ? plain(Typing.excerpt(found.group(2)))
                                : plain(Typing.excerpt(found.group(3))).stripTrailing()))
                .filter(words -> !words.text.isBlank())
                .limit(MOST)
                .toList();
    }

    /** The words in lower case and without accents, each between spaces. A Chinese character is a word. */
    static String plain(String text) {
        String letters = ACCENTS.matcher(Normalizer.normalize(Typing.fold(text), Normalizer.Form.NFKD))
                .replaceAll("");
        StringBuilder words = new StringBuilder(" ");
        for (Matcher word = WORD.matcher(letters); word.find(); )
            words.append(word.group()).append(' ');
        return words.toString();
    }

    Query in(String field) {
        return new WildcardQuery(new Term(field, "*" + text + "*"));
    }
}
