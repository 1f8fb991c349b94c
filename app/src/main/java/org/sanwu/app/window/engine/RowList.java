package org.sanwu.app.window.engine;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import javax.swing.ToolTipManager;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Clicks;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;

/** A list of moves or lines, each with a badge. The selection follows the pointer, and a click or Enter chooses. */
final class RowList extends JList<RowList.Row> {
    /** @param chosen what choosing the row does */
    record Row(String badge, Tone tone, String text, Runnable chosen) {
        @Override
        public String toString() {
            return badge + " " + text;
        }
    }

    private final DefaultListModel<Row> rows = new DefaultListModel<>();

    RowList(String name, String spokenName) {
        setName(name);
        getAccessibleContext().setAccessibleName(spokenName);
        setModel(rows);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setRequestFocusEnabled(false);
        setFixedCellHeight(UIScale.scale(28));
        setFixedCellWidth(1);
        putClientProperty(FlatClientProperties.STYLE, "background: $Panel.background");
        setCellRenderer((list, row, index, selected, focused) -> cell(row, selected));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                int index = indexAt(event);
                if (index >= 0) setSelectedIndex(index);
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                // The second click of a double one would choose from the next position's rows.
                if (Clicks.isLeft(event) && event.getClickCount() == 1) choose(indexAt(event));
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        registerKeyboardAction(event -> choose(getSelectedIndex()), Actions.stroke("ENTER"), WHEN_FOCUSED);
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    /** Keeps the selection's place while there is such a row. */
    void show(List<Row> shown) {
        int selected = getSelectedIndex();
        rows.clear();
        rows.addAll(shown);
        if (selected >= 0 && selected < shown.size()) setSelectedIndex(selected);
    }

    private int indexAt(MouseEvent event) {
        int index = event.getY() / getFixedCellHeight();
        return index < rows.size() ? index : -1;
    }

    private void choose(int index) {
        if (index >= 0) rows.get(index).chosen().run();
    }

    private static Component cell(Row row, boolean selected) {
        JPanel cell = Widgets.panel("insets 0 4 0 4, gap 8", "[][grow, fill]", "[grow]");
        cell.setOpaque(selected);
        cell.setBackground(Look.selection());
        cell.add(Widgets.badge(row.badge(), row.tone()));
        cell.add(Widgets.label(row.text()), "wmin 0");
        cell.setToolTipText(row.text());
        cell.getAccessibleContext().setAccessibleName(row.toString());
        return cell;
    }
}
