package org.sanwu.analysis.studies.pgn;

import java.util.Optional;
import org.sanwu.analysis.notation.Typing;

/** A tag as it stands in a record, between two offsets. A name that we know is in its usual letter case. */
public record TagPair(String name, String value, int start, int end) {
    /** Reads the tag at an opening bracket, with straight, curly or full-width quotes. */
    static Optional<TagPair> read(Source source, int start) {
        int nameStart = source.skipSpaces(start + 1);
        int nameEnd = nameStart;
        StringBuilder name = new StringBuilder();
        while (Tags.mayName(source.at(nameEnd))) name.append(Typing.plain(source.raw(nameEnd++)));
        int quote = source.skipSpaces(nameEnd);
        if (name.isEmpty() || source.at(quote) != '"') return Optional.empty();
        String known = Tags.usualCase(name.toString());
        Optional<TagPair> straight =
                source.raw(quote) == '"' ? value(source, known, start, quote, true) : Optional.empty();
        return straight.or(() -> value(source, known, start, quote, false));
    }

    // People do not escape the quotes inside a value, so only one before the bracket ends it.
    private static Optional<TagPair> value(Source source, String name, int start, int quote, boolean straight) {
        StringBuilder value = new StringBuilder();
        for (int i = quote + 1; source.raw(i) != '\n'; i++) {
            char c = source.raw(i);
            if (c == '\\' && (source.raw(i + 1) == '\\' || source.raw(i + 1) == '"')) {
                c = source.raw(++i);
            } else if ((straight ? c : source.at(i)) == '"' && source.at(source.skipSpaces(i + 1)) == ']') {
                return Optional.of(
                        new TagPair(name, Escapes.unescape(value.toString()), start, source.skipSpaces(i + 1) + 1));
            }
            value.append(c);
        }
        return Optional.empty();
    }
}
