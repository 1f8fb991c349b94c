package org.sanwu.app.diagram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.text.Tone;

/**
 * Everything that a board picture shows. Points are always those of the record; only the painter applies the view.
 *
 * @param view the symmetry through which the board is seen; the coordinates turn with it
 * @param marks what the author drew
 * @param numbers the order in which stones were placed
 * @param hints what the program points out
 * @param ending a result that the stones do not tell, such as that of a resignation
 */
public record Diagram(
        Setup setup,
        Symmetry view,
        @Nullable Move lastMove,
        List<Mark> marks,
        Map<Point, Integer> numbers,
        Hints hints,
        Set<Detail> details,
        String caption,
        @Nullable Result ending) {
    private static final Set<Detail> USUAL = Set.of(Detail.COORDINATES, Detail.SIDES, Detail.PRISONERS, Detail.BANS);

    public Diagram {
        // A view chosen for one game survives a change to another as nearly as it can.
        List<Symmetry> views = setup.rules().board().symmetries();
        view = views.get(view.index() % views.size());
        marks = List.copyOf(marks);
        numbers = Map.copyOf(numbers);
        details = Set.copyOf(details);
    }

    /** The stones with coordinates, hands, prisoners, side to move and bans. */
    public static Diagram of(Setup setup) {
        Symmetry upright = setup.rules().board().symmetries().get(0);
        return new Diagram(setup, upright, null, List.of(), Map.of(), Hints.NONE, USUAL, "", null);
    }

    public static Diagram of(Position position) {
        return of(position.setup());
    }

    public Board board() {
        return setup.rules().board();
    }

    public boolean shows(Detail detail) {
        return details.contains(detail);
    }

    /** Other stones on the same board. */
    public Diagram withSetup(Setup other) {
        return new Diagram(other, view, lastMove, marks, numbers, hints, details, caption, ending);
    }

    public Diagram viewedAs(Symmetry other) {
        return new Diagram(setup, other, lastMove, marks, numbers, hints, details, caption, ending);
    }

    public Diagram withLastMove(@Nullable Move move) {
        return new Diagram(setup, view, move, marks, numbers, hints, details, caption, ending);
    }

    public Diagram withMarks(List<Mark> drawn) {
        return new Diagram(setup, view, lastMove, drawn, numbers, hints, details, caption, ending);
    }

    public Diagram withNumbers(Map<Point, Integer> order) {
        return new Diagram(setup, view, lastMove, marks, order, hints, details, caption, ending);
    }

    /** Numbers the placements among these moves, the first move being 1. */
    public Diagram numbering(List<Move> moves) {
        Map<Point, Integer> order = new HashMap<>();
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            Point to = move.to();
            if (to == null) continue;
            Integer number = move.isSlide() ? order.remove(move.from()) : Integer.valueOf(i + 1);
            if (number == null) order.remove(to);
            else order.put(to, number);
        }
        return withNumbers(order);
    }

    public Diagram withHints(Hints other) {
        return new Diagram(setup, view, lastMove, marks, numbers, other, details, caption, ending);
    }

    /** Also points out the move, if there is one. */
    public Diagram pointingAt(Optional<Move> move, Tone tone) {
        return move.map(shown -> withHints(hints.move(shown, tone))).orElse(this);
    }

    /** A line or two under the board. */
    public Diagram withCaption(String text) {
        return new Diagram(setup, view, lastMove, marks, numbers, hints, details, text, ending);
    }

    public Diagram withEnding(@Nullable Result result) {
        return new Diagram(setup, view, lastMove, marks, numbers, hints, details, caption, result);
    }

    public Diagram with(Detail... more) {
        return showing(Stream.concat(details.stream(), Stream.of(more)));
    }

    public Diagram without(Detail... fewer) {
        List<Detail> dropped = List.of(fewer);
        return showing(details.stream().filter(detail -> !dropped.contains(detail)));
    }

    /** Just the square board, as a thumbnail shows it. */
    public Diagram bare() {
        return without(Detail.COORDINATES, Detail.SIDES).withCaption("");
    }

    private Diagram showing(Stream<Detail> shown) {
        return new Diagram(
                setup, view, lastMove, marks, numbers, hints, shown.collect(Collectors.toSet()), caption, ending);
    }
}
