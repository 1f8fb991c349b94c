package org.sanwu.app.window.board;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.window.shell.look.Clicks;

/** Turns mouse events into clicks, drags and marks. */
final class BoardMouse extends MouseAdapter {
    private final BoardView view;
    private @Nullable Point pressed;
    private Point2D pressedAt = new Point2D.Double();
    private @Nullable Pen pen;
    private boolean left;
    private boolean moved;
    private boolean carrying;
    private boolean dropping;

    BoardMouse(BoardView view) {
        this.view = view;
    }

    /** Whether listeners are being told of a drop just now. */
    boolean isDropping() {
        return dropping;
    }

    /** Abandons the gesture, as the stones have changed under it. */
    void forget() {
        pressed = null;
        carrying = false;
        view.sketch(null);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (carrying) view.land();
        forget();
        if (!view.isEnabled()) return;
        view.requestFocusInWindow();
        left = Clicks.isLeft(event);
        pressed = view.pointAt(event.getPoint()).orElse(null);
        pressedAt = event.getPoint();
        moved = false;
        pen = left ? view.pen() : view.isDrawing() ? Pen.of(event) : null;
        if (pressed == null && left) view.cancel();
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        Point from = pressed;
        if (from == null) return;
        if (!moved) {
            if (pressedAt.distance(event.getPoint()) < view.radius() / 3) return;
            moved = true;
            carrying = pen == null && left && view.diagram().setup().at(from) != Stone.NONE && view.pickUp(from);
        }
        if (carrying) view.carry(from, event.getPoint());
        Pen with = pen;
        if (with == null) return;
        view.sketch(view.pointAt(event.getPoint())
                .map(to -> with.draw(view.diagram().marks(), from, to))
                .orElse(null));
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        Point from = pressed;
        Point to = view.pointAt(event.getPoint()).orElse(null);
        boolean carried = carrying;
        forget();
        if (from == null) return;

        if (carried) drop(from, to);
        else if (left && from.equals(to)) view.choose(from, listener -> listener.clicked(from));
        else if (pen != null && to != null) view.draw(pen, from, to);
        else if (from.equals(to)) view.tell(listener -> listener.rightClicked(from));
    }

    private void drop(Point from, @Nullable Point to) {
        view.land();
        dropping = true;
        try {
            if (to == null) view.tell(listener -> listener.draggedOff(from));
            else if (!to.equals(from)) view.tell(listener -> listener.dragged(from, to));
        } finally {
            dropping = false;
        }
    }
}
