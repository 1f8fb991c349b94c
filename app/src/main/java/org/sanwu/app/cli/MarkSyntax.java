package org.sanwu.app.cli;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.diagram.DiagramFault;

/** Reads the marks and patterns of the {@code diagram} command. */
final class MarkSyntax {
    private static final java.util.regex.Pattern MARK = java.util.regex.Pattern.compile(
            "(?i)([a-z][0-9])(?:-([a-z][0-9])|=([\\p{L}\\p{Nd}&&[\\x{0}-\\x{FFFF}]]))?(?::(green|red|blue|yellow))?");

    private MarkSyntax() {}

    /** An arrow {@code a1-a4}, a ring {@code d2} or a letter {@code d2=A}, green unless it ends like {@code :red}. */
    static Mark mark(Board board, String text) {
        StringBuilder plain = new StringBuilder();
        text.chars().forEach(letter -> plain.append(Typing.plain((char) letter)));
        Matcher parts = MARK.matcher(plain.toString().strip());
        if (!parts.matches() || parts.group(1).equalsIgnoreCase(parts.group(2)))
            throw DiagramFault.BAD_MARK.exception(Typing.excerpt(text));
        Point point = Notation.point(board, parts.group(1));
        Mark.Colour colour = parts.group(4) == null
                ? Mark.Colour.GREEN
                : Mark.Colour.valueOf(parts.group(4).toUpperCase(Locale.ROOT));
        if (parts.group(2) != null) return new Mark.Arrow(colour, point, Notation.point(board, parts.group(2)));
        return parts.group(3) == null
                ? new Mark.Ring(colour, point)
                : new Mark.Letter(colour, point, parts.group(3).charAt(0));
    }

    /** A pattern by its points, in any order. */
    static Pattern pattern(Board board, String text) {
        String names = Stream.of(Typing.fold(text).split("(?<=[0-9])", -1))
                .map(String::strip)
                .sorted()
                .collect(Collectors.joining());
        return board.patterns().stream()
                .filter(pattern -> pattern.toString().equals(names))
                .findFirst()
                .orElseThrow(() -> DiagramFault.NO_SUCH_PATTERN.exception(Typing.excerpt(text)));
    }
}
