package org.sanwu.analysis.studies.pgn;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.analysis.studies.tree.NamedCommand;

/** The comments, glyphs, marks and commands of one move: gathered from a record, or written to one. */
final class Notes {
    private static final String ARROWS = "cal";
    private static final String RINGS = "csl";
    private static final String LETTERS = "lbl";
    private static final Pattern COMMAND = Pattern.compile("\\[%([A-Za-z0-9_-]++)(?=[\\s\\]])");

    private final List<String> before = new ArrayList<>();
    private final List<String> after = new ArrayList<>();
    private final List<Glyph> glyphs = new ArrayList<>();
    private final List<Mark> marks = new ArrayList<>();
    private final List<NamedCommand> commands = new ArrayList<>();

    /** The comment that follows a move, with its marks and commands and without braces; empty if there is none. */
    static String after(Annotations annotations) {
        List<String> parts = new ArrayList<>();
        if (!annotations.after().isEmpty()) parts.add(Escapes.comment(annotations.after()));
        Map<String, StringJoiner> drawn = new LinkedHashMap<>();
        for (Mark mark : annotations.marks()) {
            String name = mark instanceof Mark.Arrow ? ARROWS : mark instanceof Mark.Ring ? RINGS : LETTERS;
            drawn.computeIfAbsent(name, unused -> new StringJoiner(",", "[%" + name + " ", "]"))
                    .add(mark.colour().initial() + place(mark));
        }
        drawn.values().forEach(list -> parts.add(list.toString()));
        for (NamedCommand command : annotations.commands()) {
            parts.add("[%" + command.name()
                    + (command.value().isEmpty() ? "" : " " + Escapes.commandValue(command.value())) + "]");
        }
        return String.join(" ", parts);
    }

    private static String place(Mark mark) {
        if (mark instanceof Mark.Arrow arrow) return "" + arrow.from() + arrow.to();
        if (mark instanceof Mark.Letter letter) return "" + letter.point() + letter.letter();
        return ((Mark.Ring) mark).point().toString();
    }

    void add(Glyph glyph) {
        glyphs.add(glyph);
    }

    /** Takes a comment apart; {@code skipped} hears of each mark that cannot be drawn on the board. */
    void add(String comment, boolean beforeMove, Board board, Consumer<String> skipped) {
        char[] letters = comment.toCharArray();
        for (int i = 0; i < letters.length; i++) letters[i] = Typing.plain(letters[i]);
        String plain = new String(letters);
        List<String> prose = new ArrayList<>();
        int at = 0;
        for (Matcher command = COMMAND.matcher(plain); command.find(at); ) {
            int end = plain.indexOf(']', command.end());
            if (end < 0) break;
            prose.add(Escapes.trim(comment.substring(at, command.start())));
            command(command.group(1), Escapes.trim(comment.substring(command.end(), end)), board, skipped);
            at = end + 1;
        }
        prose.add(Escapes.trim(comment.substring(at)));
        prose.removeIf(String::isEmpty);
        if (!prose.isEmpty()) (beforeMove ? before : after).add(Escapes.unescape(String.join(" ", prose)));
    }

    private void command(String name, String value, Board board, Consumer<String> skipped) {
        String kind = name.toLowerCase(Locale.ROOT);
        if (!kind.equals(ARROWS) && !kind.equals(RINGS) && !kind.equals(LETTERS)) {
            commands.add(new NamedCommand(name, Escapes.unescape(value)));
            return;
        }
        for (StringTokenizer items = new StringTokenizer(value, ",，、 \u3000\u00A0\t\n"); items.hasMoreTokens(); ) {
            String item = items.nextToken();
            mark(kind, item, board).ifPresentOrElse(marks::add, () -> skipped.accept(Typing.excerpt(item)));
        }
    }

    private static Optional<Mark> mark(String kind, String item, Board board) {
        if (item.length() != (kind.equals(ARROWS) ? 5 : kind.equals(RINGS) ? 3 : 4)) return Optional.empty();
        return Mark.Colour.of(Typing.plain(item.charAt(0)))
                .flatMap(colour -> board.point(Typing.fold(item.substring(1, 3)))
                        .flatMap(point -> switch (kind) {
                            case ARROWS ->
                                board.point(Typing.fold(item.substring(3)))
                                        .map(to -> new Mark.Arrow(colour, point, to));
                            case RINGS -> Optional.of(new Mark.Ring(colour, point));
                            default ->
                                Optional.of(item.charAt(3))
                                        .filter(Character::isLetterOrDigit)
                                        .map(letter -> new Mark.Letter(colour, point, letter));
                        }));
    }

    Annotations annotations() {
        return new Annotations(String.join("\n\n", before), String.join("\n\n", after), glyphs, marks, commands);
    }
}
