package org.sanwu.app.window.board;

import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.notation.Typing;

/** The keyboard's way onto the board: type a point's name, or move a cursor with Shift and the arrows and press Enter. */
final class BoardKeys extends KeyAdapter implements FocusListener {
    private static final String PASS = "pass";

    private final BoardView view;
    private @Nullable Point cursor;
    private String typed = "";

    BoardKeys(BoardView view) {
        this.view = view;
    }

    Optional<Point> visibleCursor() {
        return view.isFocusOwner() ? Optional.ofNullable(cursor) : Optional.empty();
    }

    void forget() {
        cursor = null;
    }

    @Override
    public void keyTyped(KeyEvent event) {
        if (event.isControlDown() || event.isMetaDown() || event.isAltDown()) return;
        typed = last(PASS.length() - 1) + Character.toLowerCase(Typing.plain(event.getKeyChar()));
        if (typed.equals(PASS)) view.tell(BoardListener::passed);
        view.diagram().board().point(last(2)).ifPresent(point -> view.choose(point, listener -> listener.typed(point)));
    }

    private String last(int letters) {
        return typed.substring(Math.max(0, typed.length() - letters));
    }

    @Override
    public void keyPressed(KeyEvent event) {
        Point at = cursor;
        int key = event.getKeyCode();
        if (event.getModifiersEx() == InputEvent.SHIFT_DOWN_MASK
                && key >= KeyEvent.VK_LEFT
                && key <= KeyEvent.VK_DOWN) {
            int right = key == KeyEvent.VK_RIGHT ? 1 : key == KeyEvent.VK_LEFT ? -1 : 0;
            int up = key == KeyEvent.VK_UP ? 1 : key == KeyEvent.VK_DOWN ? -1 : 0;
            moveTo(at == null ? corner() : next(at, right, up));
            event.consume();
        } else if (at != null
                && (key == KeyEvent.VK_ENTER || key == KeyEvent.VK_SPACE)
                && event.getModifiersEx() == 0) {
            view.choose(at, listener -> listener.clicked(at));
            view.announce(at);
            event.consume();
        } else if (key == KeyEvent.VK_ESCAPE) {
            cursor = null;
            view.cancel();
        }
    }

    private void moveTo(Point point) {
        cursor = point;
        view.announce(point);
        view.repaint();
    }

    /** The point that is seen at the top left. */
    private Point corner() {
        Board board = view.diagram().board();
        return board.inverse(view.diagram().view()).apply(board.point(0));
    }

    /** The nearest point in a direction on the screen, or the same at the edge. */
    private Point next(Point from, int right, int up) {
        Symmetry seen = view.diagram().view();
        Board board = view.diagram().board();
        for (int steps = 1; steps < board.span(); steps++) {
            int file = seen.apply(from).file() + steps * right;
            int rank = seen.apply(from).rank() + steps * up;
            for (Point point : board.points()) {
                if (seen.apply(point).file() == file && seen.apply(point).rank() == rank) return point;
            }
        }
        return from;
    }

    @Override
    public void focusGained(FocusEvent event) {
        if (cursor != null) moveTo(cursor);
    }

    @Override
    public void focusLost(FocusEvent event) {
        view.repaint();
    }
}
