package org.sanwu.db.search.query;

import org.sanwu.analysis.notation.Typing;

/** The characters of a query from {@code start} up to {@code end}. */
public record QuerySpan(String query, int start, int end) {
    private static final int BEFORE = 16;
    private static final int AFTER = 24;

    int column() {
        return query.codePointCount(0, start) + 1;
    }

    /** The characters as they were typed. */
    String text() {
        return query.substring(start, end);
    }

    /** The characters in plain lower case, without the backslashes that escape some. */
    String value() {
        return Typing.fold(unescaped());
    }

    String unescaped() {
        return text().replaceAll("(?s)\\\\(.)", "$1");
    }

    String excerpt() {
        return Typing.excerpt(text()).replaceAll("[\\s\\p{Cntrl}]", " ");
    }

    /** The query around this place, on one line, with a mark at the place. */
    @Override
    public String toString() {
        int from = query.offsetByCodePoints(start, -Math.min(BEFORE, column() - 1));
        int to = query.offsetByCodePoints(start, Math.min(AFTER, query.codePointCount(start, query.length())));
        String shown = query.substring(from, start) + "»" + query.substring(start, to);
        return (from > 0 ? "…" : "") + shown.replaceAll("[\\s\\p{Cntrl}]", " ") + (to < query.length() ? "…" : "");
    }
}
