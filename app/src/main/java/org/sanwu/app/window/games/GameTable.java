package org.sanwu.app.window.games;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import org.sanwu.app.text.GameCells;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Clicks;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.TableRows;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.games.GameColumn;
import org.sanwu.db.games.GameEntry;

/** The first games of a list. A click on a heading asks for another order, and scrolling near the end for more. */
final class GameTable extends JTable {
    private static final List<GameColumn> COLUMNS = List.of(GameColumn.values());

    private final TableRows<GameEntry> rows = new TableRows<>(
            COLUMNS.stream().map(Text::describe).toList(), (game, column) -> GameCells.cell(game, COLUMNS.get(column)));
    private GameColumn order = GameColumn.DATE;
    private boolean descending = true;

    GameTable(Runnable reordered, Runnable open) {
        setModel(rows);
        Widgets.named(this, "games", Text.of("games.tab"));
        setFillsViewportHeight(true);
        getTableHeader().setReorderingAllowed(false);
        COLUMNS.forEach(this::layOut);
        Clicks.onLeft(getTableHeader(), event -> {
            int index = columnAtPoint(event.getPoint());
            if (index < 0) return;
            GameColumn column = COLUMNS.get(index);
            descending = column == order ? !descending : column.descendsFirst();
            order = column;
            getTableHeader().repaint();
            reordered.run();
        });
        Clicks.onLeft(this, event -> {
            if (event.getClickCount() == 2 && rowAtPoint(event.getPoint()) >= 0) open.run();
        });
        registerKeyboardAction(event -> open.run(), Actions.stroke("ENTER"), WHEN_FOCUSED);
    }

    private void layOut(GameColumn column) {
        TableColumn shown = getColumnModel().getColumn(COLUMNS.indexOf(column));
        shown.setPreferredWidth(UIScale.scale(
                switch (column) {
                    case RESULT, LENGTH -> 80;
                    case DATE -> 100;
                    case RULES -> 140;
                    default -> 180;
                }));
        DefaultTableCellRenderer cell = Widgets.plain(new DefaultTableCellRenderer());
        DefaultTableCellRenderer heading = new DefaultTableCellRenderer();
        boolean centred = column == GameColumn.RESULT || column == GameColumn.LENGTH;
        cell.setHorizontalAlignment(centred ? SwingConstants.CENTER : SwingConstants.LEADING);
        heading.setHorizontalAlignment(cell.getHorizontalAlignment());
        heading.setHorizontalTextPosition(SwingConstants.LEADING);
        shown.setCellRenderer((table, value, selected, focused, row, at) ->
                cell.getTableCellRendererComponent(table, value, selected, false, row, at));
        shown.setHeaderRenderer((table, value, selected, focused, row, at) -> {
            heading.setForeground(column == order ? getForeground() : Look.muted());
            heading.getTableCellRendererComponent(table, value, false, false, row, at);
            heading.setIcon(
                    column != order
                            ? null
                            : UIManager.getIcon(descending ? "Table.descendingSortIcon" : "Table.ascendingSortIcon"));
            return heading;
        });
    }

    GameColumn order() {
        return order;
    }

    boolean isDescending() {
        return descending;
    }

    /** The games that were selected stay so, or else the first is. */
    void show(List<GameEntry> games) {
        if (games.equals(rows.items()) && getSelectedRow() >= 0) return;
        Set<String> chosen = selected().stream().map(GameTable::identity).collect(Collectors.toSet());
        rows.show(games);
        getSelectionModel().setValueIsAdjusting(true);
        for (int row = 0; row < games.size(); row++) {
            if (chosen.contains(identity(games.get(row)))) addRowSelectionInterval(row, row);
        }
        if (getSelectedRow() < 0 && !games.isEmpty()) setRowSelectionInterval(0, 0);
        getSelectionModel().setValueIsAdjusting(false);
    }

    private static String identity(GameEntry game) {
        return game.studyId() + " " + game.chapterId();
    }

    List<GameEntry> selected() {
        return IntStream.of(getSelectedRows()).mapToObj(rows.items()::get).toList();
    }

    boolean isNearItsEnd() {
        Rectangle seen = getVisibleRect();
        return seen.y + 2 * seen.height >= getRowCount() * getRowHeight();
    }
}
