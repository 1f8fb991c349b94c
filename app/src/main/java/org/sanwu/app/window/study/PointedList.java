package org.sanwu.app.window.study;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Clicks;
import org.sanwu.app.window.shell.look.Lists;

/** A list of moves or lines. The selection follows the pointer, and a click or Enter chooses. */
public class PointedList<T> extends JList<T> {
    private final DefaultListModel<T> items = new DefaultListModel<>();

    protected PointedList(Consumer<T> choose) {
        setModel(items);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setRequestFocusEnabled(false);
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                Lists.itemAt(PointedList.this, event)
                        .ifPresentOrElse(item -> setSelectedValue(item, false), () -> pointerLeft());
            }

            @Override
            public void mouseExited(MouseEvent event) {
                pointerLeft();
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                // The second click of a double one would choose from the next position's rows.
                if (Clicks.isLeft(event) && event.getClickCount() == 1)
                    Lists.itemAt(PointedList.this, event).ifPresent(choose);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        Actions.bindFocused(this, Actions.of("", null, "ENTER", () -> selected().ifPresent(choose)));
    }

    protected void pointerLeft() {}

    protected final List<T> items() {
        return Collections.list(items.elements());
    }

    protected final void setItems(List<T> others) {
        items.clear();
        items.addAll(others);
    }

    final Optional<T> selected() {
        return Optional.ofNullable(getSelectedValue());
    }
}
