package org.sanwu.analysis.studies.pgn;

import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sanwu.analysis.notation.Typing;

/**
 * PGN has no way to put a brace in a comment or a line end in a tag. We write numeric character references, as in
 * Markdown: other programs read past them, and a backslash in their comments stays a backslash in ours.
 */
final class Escapes {
    private static final Pattern REFERENCE = Pattern.compile("&#([0-9]{1,5});");

    private Escapes() {}

    static String tagValue(String text) {
        return escape(text, i -> text.charAt(i) == '\n').replace("\\", "\\\\").replace("\"", "\\\"");
    }

    static String comment(String text) {
        return escape(text, i -> breaksComment(text, i) || (plain(text, i) == '[' && plain(text, i + 1) == '%'));
    }

    static String commandValue(String text) {
        return escape(text, i -> breaksComment(text, i) || plain(text, i) == ']');
    }

    /** A closing brace, a blank that trimming would take, or what could be a tag and so the sign of a missing brace. */
    private static boolean breaksComment(String text, int i) {
        char c = plain(text, i);
        if (c == '[' && i > 0 && text.charAt(i - 1) == '\n')
            return Lines.isTag(Typing.fold(text.substring(i, Math.min(text.length(), i + 400))));
        return text.charAt(i) == '}' || (c <= ' ' && (i == 0 || i == text.length() - 1));
    }

    private static char plain(String text, int i) {
        return i < text.length() ? Typing.plain(text.charAt(i)) : ' ';
    }

    private static String escape(String text, IntPredicate special) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            boolean unsafe = (c < ' ' && c != '\n' && c != '\t') || Character.getType(c) == Character.SURROGATE;
            if (unsafe || text.startsWith("&#", i) || special.test(i))
                out.append("&#").append(c).append(';');
            else out.appendCodePoint(c);
            i += Character.charCount(c);
        }
        return out.toString();
    }

    static String unescape(String text) {
        if (!text.contains("&#")) return text;
        return REFERENCE
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1)))));
    }

    /** The text without blanks of any width at its ends. */
    static String trim(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && plain(text, from) <= ' ') from++;
        while (from < to && plain(text, to - 1) <= ' ') to--;
        return text.substring(from, to);
    }
}
