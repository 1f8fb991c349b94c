package org.sanwu.app.window.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleAction;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.Text;

/** A point as a screen reader meets it: a button named like "d6, white stone". */
final class AccessiblePoint extends AccessibleContext implements Accessible, AccessibleAction {
    private final BoardView view;
    private final Point point;

    AccessiblePoint(BoardView view, Point point) {
        this.view = view;
        this.point = point;
        setAccessibleParent(view);
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        return this;
    }

    @Override
    public String getAccessibleName() {
        List<Object> words =
                new ArrayList<>(List.of(point, view.diagram().setup().at(point)));
        Hints.Label label = view.diagram().hints().labels().get(point);
        if (label != null) words.add(label.text());
        return Text.describe(words);
    }

    @Override
    public AccessibleRole getAccessibleRole() {
        return AccessibleRole.PUSH_BUTTON;
    }

    @Override
    public AccessibleStateSet getAccessibleStateSet() {
        return new AccessibleStateSet(new AccessibleState[] {
            AccessibleState.ENABLED, AccessibleState.VISIBLE, AccessibleState.SHOWING, AccessibleState.FOCUSABLE
        });
    }

    @Override
    public int getAccessibleIndexInParent() {
        return point.index();
    }

    @Override
    public int getAccessibleChildrenCount() {
        return 0;
    }

    @Override
    public @Nullable Accessible getAccessibleChild(int index) {
        return null;
    }

    @Override
    public Locale getLocale() {
        return Text.language().locale();
    }

    @Override
    public AccessibleAction getAccessibleAction() {
        return this;
    }

    @Override
    public int getAccessibleActionCount() {
        return 1;
    }

    @Override
    public String getAccessibleActionDescription(int index) {
        return AccessibleAction.CLICK;
    }

    @Override
    public boolean doAccessibleAction(int index) {
        view.choose(point, listener -> listener.clicked(point));
        return true;
    }
}
