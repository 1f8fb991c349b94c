package org.sanwu.app.window.board;

import java.awt.event.MouseEvent;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.studies.tree.Mark;

/** What the left button and the keyboard draw, for those who have no right button at hand. */
public record Pen(Kind kind, Mark.Colour colour) {
    /** An arrow is drawn by a drag or by two clicks, the others by a click. */
    public enum Kind {
        ARROW,
        RING,
        LETTER
    }

    /** The pen of a right drag: green, red with Shift, blue with Alt and yellow with both. Ctrl makes it a letter. */
    static Pen of(MouseEvent event) {
        boolean alt = event.isAltDown() || event.isAltGraphDown() || event.isMetaDown();
        Mark.Colour colour = event.isShiftDown()
                ? (alt ? Mark.Colour.YELLOW : Mark.Colour.RED)
                : (alt ? Mark.Colour.BLUE : Mark.Colour.GREEN);
        // With the left button, Control has only made it the right one of a Mac.
        boolean control = event.isControlDown() && !SwingUtilities.isLeftMouseButton(event);
        return new Pen(control || SwingUtilities.isMiddleMouseButton(event) ? Kind.LETTER : Kind.ARROW, colour);
    }

    /** The marks after a stroke. Drawing a mark again rubs it out, and another colour replaces it. */
    List<Mark> draw(List<Mark> marks, Point from, Point to) {
        Mark drawn = switch (kind) {
            case LETTER -> new Mark.Letter(colour, to, letter(marks, to));
            case RING -> new Mark.Ring(colour, to);
            case ARROW -> from.equals(to) ? new Mark.Ring(colour, to) : new Mark.Arrow(colour, from, to);
        };
        Stream<Mark> others = marks.stream().filter(mark -> !mark.covers(drawn));
        return (marks.contains(drawn) ? others : Stream.concat(others, Stream.of(drawn))).toList();
    }

    /** The letter that is on the point, or else the first that is free. */
    private static char letter(List<Mark> marks, Point point) {
        BitSet used = new BitSet();
        for (Mark mark : marks) {
            if (!(mark instanceof Mark.Letter letter)) continue;
            if (letter.point().equals(point)) return letter.letter();
            used.set(letter.letter());
        }
        return (char) used.nextClearBit('A');
    }
}
