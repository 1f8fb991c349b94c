package org.sanwu.app.window.board;

import java.util.List;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.studies.tree.Mark;

/** What a user does on a {@link BoardView}. Points are those of the record, however the board is turned. */
public interface BoardListener {
    /** A click, or Enter on the keyboard's cursor. */
    default void clicked(Point point) {}

    /** The point's name was typed. */
    default void typed(Point point) {
        clicked(point);
    }

    /** The word {@code pass} was typed. */
    default void passed() {}

    /** A right click while the board does not draw marks. */
    default void rightClicked(Point point) {}

    /** A drag begins on this stone. It follows the mouse if any listener answers true. */
    default boolean pickUp(Point point) {
        return false;
    }

    default void dragged(Point from, Point to) {}

    /** The stone was let go away from every point. */
    default void draggedOff(Point from) {}

    /** Escape, or a click beside the points. */
    default void cancelled() {}

    /** The user drew or rubbed out a mark. These are all the marks now. */
    default void marksDrawn(List<Mark> marks) {}
}
