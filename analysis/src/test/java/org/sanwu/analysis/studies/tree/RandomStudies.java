package org.sanwu.analysis.studies.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;

/** Seeded random trees, with the kinds of text that break file formats. */
public final class RandomStudies {
    private static final List<String> PIECES = List.of(
            "mill",
            " ",
            "  ",
            "{",
            "}",
            "[",
            "]",
            "\\",
            "\"",
            "\n",
            "\n\n",
            "\t",
            "成三",
            "，",
            "（五福）",
            "😀",
            "(",
            ")",
            ";",
            "%",
            "\n%",
            "[%cal Ga1a4]",
            "[%",
            "$1",
            "1. d6",
            "*",
            "1-0",
            "**bold**",
            "\\n",
            "–",
            "×",
            "\n[Event \"x\"]");
    private static final List<String> RULES = List.of(
            "chengsan", "wufu", "morris", "chengsan,diagonals=off,first-slide=first,stones=9", "wufu,reform-ban=1");

    private final Random random;

    public RandomStudies(Random random) {
        this.random = random;
    }

    public Study study(int nodesPerChapter) {
        return new Study(
                text(),
                some(3, this::text),
                some(2, () -> new Header("Course" + random.nextInt(1000), text())),
                Stream.generate(() -> chapter(random.nextInt(nodesPerChapter + 1)))
                        .limit(1 + random.nextInt(3))
                        .toList());
    }

    public Chapter chapter(int moves) {
        List<Header> headers = some(3, () -> new Header("Note" + random.nextInt(1000), text()));
        return new Chapter("c" + random.nextLong(), text(), headers, tree(position(), moves, 0.3));
    }

    /** An unfinished position of any game and phase. */
    public Position position() {
        Position position = Notation.rules(pick(RULES)).start();
        for (int plies = random.nextBoolean() ? 0 : random.nextInt(60); plies > 0; plies--) {
            Position next = position.play(pick(position.legalMoves()));
            if (next.result().isPresent()) break;
            position = next;
        }
        return position;
    }

    /** A tree of this many moves, unless play ends too soon, in which this share of the nodes is annotated. */
    public Node tree(Position start, int moves, double annotated) {
        Chapter chapter = Chapter.of("", start);
        List<MovePath> paths = new ArrayList<>(List.of(MovePath.ROOT));
        MovePath path = MovePath.ROOT;
        for (int tries = 0; chapter.root().size() <= moves && tries < 20 * moves; tries++) {
            List<Move> legal = chapter.at(path).position().legalMoves();
            if (!legal.isEmpty()) {
                Move move = pick(legal);
                chapter = chapter.add(path, move);
                path = path.then(move);
                if (chapter.root().size() > paths.size()) paths.add(path);
            }
            if (legal.isEmpty() || random.nextInt(6) == 0) path = pick(paths);
        }
        for (MovePath each : paths) {
            if (random.nextDouble() < annotated) chapter = chapter.annotate(each, none -> annotations(start.board()));
        }
        return chapter.root();
    }

    public Annotations annotations(Board board) {
        return new Annotations(
                random.nextInt(3) == 0 ? text() : "",
                random.nextBoolean() ? text() : "",
                some(2, () -> random.nextInt(5) == 0 ? new Glyph(random.nextInt(256)) : pick(Glyph.OFFERED)),
                some(3, () -> mark(board)),
                some(2, () -> new NamedCommand(pick(List.of("clk", "note", "x-1")), text())));
    }

    public Mark mark(Board board) {
        Mark.Colour colour = pick(List.of(Mark.Colour.values()));
        Point point = pick(board.points());
        return switch (random.nextInt(3)) {
            case 0 -> new Mark.Arrow(colour, point, pick(board.points(board.all() & ~point.bit())));
            case 1 -> new Mark.Ring(colour, point);
            default -> new Mark.Letter(colour, point, "ABCxz19甲".charAt(random.nextInt(8)));
        };
    }

    /** Awkward text, which may be empty or have spaces at its ends. */
    public String text() {
        return String.join("", some(6, () -> pick(PIECES)));
    }

    public <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private <T> List<T> some(int most, Supplier<T> item) {
        return Stream.generate(item).limit(random.nextInt(most + 1)).toList();
    }
}
