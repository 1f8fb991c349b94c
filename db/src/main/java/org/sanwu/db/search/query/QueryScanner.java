package org.sanwu.db.search.query;

import org.sanwu.analysis.notation.Typing;

/** A place in a query's text that moves on over symbols, words and quotations. Full-width forms count as plain ones. */
final class QueryScanner {
    private static final String DELIMITERS = "()[]{}:\"";

    private final String query;
    private int at;

    QueryScanner(String query) {
        this.query = query;
    }

    /** The next character that is no space, or 0 at the end. */
    char peek() {
        while (at < query.length() && isSpace(plain(at))) at++;
        return at < query.length() ? plain(at) : 0;
    }

    boolean atEnd() {
        return peek() == 0;
    }

    /** The next character, or the empty place at the end. */
    QuerySpan here() {
        return atEnd() ? new QuerySpan(query, at, at) : new QuerySpan(query, at, query.offsetByCodePoints(at, 1));
    }

    /** Passes over the symbol if it comes next. */
    boolean take(String symbol) {
        if (atEnd() || at + symbol.length() > query.length()) return false;
        for (int i = 0; i < symbol.length(); i++) {
            if (plain(at + i) != symbol.charAt(i)) return false;
        }
        at += symbol.length();
        return true;
    }

    /** The word that comes next, which may be empty, without passing over it. */
    QuerySpan nextWord() {
        int end = here().start();
        while (end < query.length() && !endsWord(end)) end += query.charAt(end) == '\\' ? 2 : 1;
        return new QuerySpan(query, at, Math.min(end, query.length()));
    }

    QuerySpan word() {
        QuerySpan word = nextWord();
        at = word.end();
        return word;
    }

    /** A word, or the inside of a quotation. */
    QuerySpan value() {
        if (peek() != '"') return word();
        QuerySpan opening = here();
        int end = at + 1;
        while (end < query.length() && plain(end) != '"') end += query.charAt(end) == '\\' ? 2 : 1;
        if (end >= query.length()) throw QueryFault.UNCLOSED.at(opening, "\"");
        at = end + 1;
        return new QuerySpan(query, opening.end(), end);
    }

    private boolean endsWord(int index) {
        char c = plain(index);
        if (c == '&' || c == '|') return index + 1 < query.length() && plain(index + 1) == c;
        return isSpace(c) || DELIMITERS.indexOf(c) >= 0;
    }

    private char plain(int index) {
        return Typing.plain(query.charAt(index));
    }

    private static boolean isSpace(char c) {
        return c <= ' ';
    }
}
