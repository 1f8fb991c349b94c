package org.sanwu.analysis.studies.pgn;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.notation.Typing;

/** A record's text with one kind of line end, which can tell the line and column of an offset. */
public final class Source {
    private static final int LINE_LOOKED_AT = 400;

    private final String name;
    private final String text;
    private int @Nullable [] lineStarts;
    private int askedFrom;
    private int askedEnd = -1;

    public Source(String name, String text) {
        this.name = name;
        // Appending to a file on Windows in text mode doubles the carriage return.
        this.text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    }

    public int length() {
        return text.length();
    }

    /** The next offset at which the words stand, or -1. */
    public int find(String words, int from) {
        return text.indexOf(words, from);
    }

    public Problem refusal(int offset, Fault fault) {
        return problem(offset, true, fault);
    }

    public Problem warning(int offset, Fault fault) {
        return problem(offset, false, fault);
    }

    private Problem problem(int offset, boolean refused, Fault fault) {
        if (lineStarts == null) {
            lineStarts = IntStream.rangeClosed(0, text.length())
                    .filter(this::startsLine)
                    .toArray();
        }
        int found = Arrays.binarySearch(lineStarts, offset);
        int line = found >= 0 ? found : -found - 2;
        return new Problem(name, line + 1, offset - lineStarts[line] + 1, refused, fault);
    }

    char raw(int offset) {
        return offset < text.length() ? text.charAt(offset) : '\n';
    }

    /** The character as notation: plain and in lower case, and a space if it is invisible. Past the end there are line ends. */
    char at(int offset) {
        char c = raw(offset);
        if (c >= 127) c = Typing.isInvisible(c) ? ' ' : Typing.plain(c);
        return c >= 'A' && c <= 'Z' ? (char) (c + 'a' - 'A') : c;
    }

    boolean isDigit(int offset) {
        char c = at(offset);
        return c >= '0' && c <= '9';
    }

    /** The first offset from here that holds no invisible character. */
    int skipInvisible(int offset) {
        int next = offset;
        while (Typing.isInvisible(raw(next))) next++;
        return next;
    }

    boolean has(int offset, String word) {
        for (int i = 0; i < word.length(); i++) {
            if (at(offset + i) != word.charAt(i)) return false;
        }
        return true;
    }

    String slice(int from, int to) {
        return text.substring(from, Math.min(to, text.length()));
    }

    String quote(int from, int to) {
        return Typing.excerpt(
                slice(from, Math.min(to, from + LINE_LOOKED_AT)).strip().replaceAll("\\p{Cntrl}", " "));
    }

    boolean startsLine(int offset) {
        return offset == 0 || text.charAt(offset - 1) == '\n';
    }

    int lineEnd(int offset) {
        // A file may have all its games on one line.
        if (offset < askedFrom || offset > askedEnd) {
            int end = text.indexOf('\n', offset);
            askedFrom = offset;
            askedEnd = end < 0 ? text.length() : end;
        }
        return askedEnd;
    }

    /** As much of the rest of the line as it takes to tell what kind of line it is, as notation. */
    String line(int offset) {
        int end = offset;
        while (end < offset + LINE_LOOKED_AT && raw(end) != '\n') end++;
        return Typing.fold(slice(offset, end));
    }

    /** The first offset from here that holds no space; it may be the end of the line. */
    int skipSpaces(int offset) {
        int next = offset;
        while (at(next) == ' ' || at(next) == '\t') next++;
        return next;
    }

    /** The first offset from here that holds something visible, or else the length. */
    int skipBlanks(int offset) {
        int next = offset;
        while (next < text.length() && (at(next) <= ' ' || at(next) == '\u0085')) next++;
        return next;
    }
}
