package org.sanwu.app.window.rulebook;

import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;

/**
 * One part of a game's rules.
 *
 * @param rulings our choices where the published rules are silent or can be read two ways
 * @param figures the first is the position that a reader may try on the board
 */
record Article(String title, String text, List<String> rulings, List<Figure> figures) {
    /** A diagram, and the position from which to try out what it shows. */
    record Figure(Position start, Diagram diagram) {
        static Figure of(String position) {
            Position start = Notation.position(position);
            return new Figure(start, Diagram.of(start).without(Detail.PRISONERS));
        }

        /** The position after the move, with the patterns that it forms lit. */
        Figure after(String text) {
            Move move = Notation.move(start.board(), text);
            Hints lit = Hints.NONE;
            for (Pattern pattern : start.formedBy(move)) lit = lit.light(pattern, Tone.ACCENT);
            return new Figure(
                    start,
                    diagram.withSetup(start.play(move).setup())
                            .withLastMove(move)
                            .withHints(lit));
        }

        /** An arrow for a slide, which must be legal. */
        Figure arrow(String text) {
            Move move = Notation.move(start.board(), text);
            start.play(move);
            return new Figure(start, diagram.withHints(Hints.NONE.move(move, Tone.WIN)));
        }

        Figure with(Detail... details) {
            return new Figure(start, diagram.with(details));
        }

        /** A pattern that White has formed, alone on the board, under the name of its kind. */
        static Figure pattern(Rules rules, String points) {
            Pattern pattern = rules.board().patterns().stream()
                    .filter(one -> one.toString().equals(points))
                    .findFirst()
                    .orElseThrow();
            Diagram diagram =
                    Diagram.of(Setup.endgame(rules, pattern.mask(), 0)).bare().with(Detail.PATTERNS);
            return new Figure(rules.start(), diagram.withCaption(Text.describe(pattern.kind())));
        }
    }

    /** From the key of a title and text, which a line end parts, and the keys of any rulings. */
    static Article of(String key, List<Figure> figures, String... rulingKeys) {
        String[] parts = Text.of(key).split("\n", 2);
        return new Article(
                parts[0], parts[1], Stream.of(rulingKeys).map(Text::of).toList(), figures);
    }
}
