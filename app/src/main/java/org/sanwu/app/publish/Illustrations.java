package org.sanwu.app.publish;

import java.util.Set;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.diagram.Detail;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Tone;
import org.sanwu.puzzles.lesson.check.Answer;
import org.sanwu.puzzles.lesson.marks.Figure;

/** The diagram that a lesson shows for a node, wherever it is shown. */
public final class Illustrations {
    private Illustrations() {}

    /** The position with its last move, the author's marks and the extras that its diagram mark asks for. */
    public static Diagram of(Place place) {
        Diagram plain = Diagram.of(place.position())
                .without(Detail.PRISONERS)
                .withLastMove(place.isRoot() ? null : place.move())
                .withMarks(place.annotations().marks());
        return withExtras(plain, place);
    }

    public static Diagram withExtras(Diagram diagram, Place place) {
        Set<Figure.Extra> extras =
                Figure.of(place.annotations()).map(Figure::extras).orElse(Set.of());
        Diagram shown = diagram;
        if (extras.contains(Figure.Extra.NUMBERS))
            shown = shown.numbering(place.path().moves());
        if (extras.contains(Figure.Extra.PATTERNS)) shown = shown.with(Detail.PATTERNS);
        if (extras.contains(Figure.Extra.PROTECTION)) shown = shown.with(Detail.PROTECTION);
        return shown;
    }

    /** The position after an answer that the lesson does not hold, with the reply that refutes it. */
    public static Diagram after(Place question, Answer answer) {
        return Diagram.of(question.position().playUnchecked(answer.move()))
                .without(Detail.PRISONERS)
                .withLastMove(answer.move())
                .withHints(answer.refutation()
                        .map(reply -> Hints.NONE.move(reply, Tone.LOSS))
                        .orElse(Hints.NONE));
    }
}
