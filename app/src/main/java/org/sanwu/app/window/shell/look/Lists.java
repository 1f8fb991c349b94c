package org.sanwu.app.window.shell.look;

import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.ListCellRenderer;

/** The mouse and the keyboard on a list. */
public final class Lists {
    private Lists() {}

    /** The item under the mouse; none in the empty space after the last. */
    public static <T> Optional<T> itemAt(JList<T> list, MouseEvent event) {
        int index = list.locationToIndex(event.getPoint());
        return index >= 0 && list.getCellBounds(index, index).contains(event.getPoint())
                ? Optional.of(list.getModel().getElementAt(index))
                : Optional.empty();
    }

    /** Shows each item in these words, which are never read as HTML. */
    public static <T> ListCellRenderer<T> labelled(Function<T, String> words) {
        DefaultListCellRenderer cell = Widgets.plain(new DefaultListCellRenderer());
        return (list, item, index, selected, focused) -> cell.getListCellRendererComponent(
                list, item == null ? "" : words.apply(item), index, selected, focused);
    }

    /** Makes a double click open an item, and Enter the first selected one. */
    public static <T> void onOpen(JList<T> list, Consumer<T> open) {
        Clicks.onLeft(list, event -> {
            if (event.getClickCount() == 2) itemAt(list, event).ifPresent(open);
        });
        list.registerKeyboardAction(
                event -> Optional.ofNullable(list.getSelectedValue()).ifPresent(open),
                Actions.stroke("ENTER"),
                JComponent.WHEN_FOCUSED);
    }
}
