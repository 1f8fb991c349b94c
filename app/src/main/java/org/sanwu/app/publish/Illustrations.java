package org.sanwu.app.publish;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Tone;
import org.sanwu.puzzles.lesson.marks.BoardTurn;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.playback.Task;

/** The diagram that a lesson shows for a node, wherever it is shown. */
public final class Illustrations {
    private Illustrations() {}

    /** The position with its last move, the author's marks and the extras that its diagram mark asks for. */
    public static Diagram of(Place place) {
        Diagram plain = beyond(place, place.position(), place.isRoot() ? null : place.move());
        return withExtras(plain.withMarks(place.annotations().marks()), place);
    }

    public static Diagram withExtras(Diagram diagram, Place place) {
        Set<Figure.Extra> extras =
                Figure.of(place.annotations()).map(Figure::extras).orElse(Set.of());
        Diagram shown = diagram;
        if (extras.contains(Figure.Extra.NUMBERS)) shown = numbered(shown, place);
        if (extras.contains(Figure.Extra.PATTERNS)) shown = shown.with(Detail.PATTERNS);
        if (extras.contains(Figure.Extra.PROTECTION)) shown = shown.with(Detail.PROTECTION);
        if (extras.contains(Figure.Extra.FREE)) shown = shown.without(Detail.SIDES);
        return shown;
    }

    /** The diagram as it is exported by itself: with the node's extras, and its caption as plain text. */
    public static Diagram captioned(Diagram diagram, Place place) {
        return withExtras(diagram, place).withCaption(Markdown.plain(Figure.captionOf(place.annotations())));
    }

    /** Both stones of a move pair bear its number, as they do in the text. */
    private static Diagram numbered(Diagram diagram, Place place) {
        int[] moveOfPly = new int[place.path().length() + 1];
        for (Place at = place; !at.isRoot(); at = at.parent())
            moveOfPly[at.path().length()] = at.moveNumber();
        Map<Point, Integer> numbers =
                new HashMap<>(diagram.numbering(place.path().moves()).numbers());
        numbers.replaceAll((point, ply) -> moveOfPly[ply]);
        return diagram.withNumbers(numbers);
    }

    /** A question's position with its right moves pointed out. */
    public static Diagram answered(Place question, List<Move> right) {
        Hints hints = Hints.NONE;
        for (Move move : right) hints = hints.move(move.to() == null ? move : move.taking(List.of()), Tone.WIN);
        return of(question).withHints(hints);
    }

    /** A task's position: as the lesson draws it, if the lesson has it. */
    public static Diagram of(Task task) {
        return task.written().map(Illustrations::of).orElseGet(() -> {
            List<Move> line = task.line().moves();
            return beyond(task.asked(), task.position(), line.get(line.size() - 1));
        });
    }

    /** A position that the lesson does not hold, seen as the place that it was reached from. */
    public static Diagram beyond(Place from, Position position, @Nullable Move last) {
        return Diagram.of(position)
                .viewedAs(BoardTurn.symmetry(from))
                .without(Detail.PRISONERS)
                .withLastMove(last);
    }
}
