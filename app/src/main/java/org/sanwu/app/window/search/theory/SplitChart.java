package org.sanwu.app.window.search.theory;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.text.NumberFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.app.text.SearchWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Clicks;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.TableRows;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.theory.Grouping;

/**
 * A split count as a table whose last column is a chart. A click on a number or on a part of a bar opens those positions,
 * and Enter or a click elsewhere the whole row.
 */
final class SplitChart extends JTable {
    private static final List<Outcome> PARTS = List.of(Outcome.WIN, Outcome.DRAW, Outcome.LOSS);
    private static final int TOTAL_COLUMN = 4;
    private static final int BAR_COLUMN = 5;

    private final List<Grouping.Group> groups;
    private final long largest;
    private boolean shares;

    SplitChart(Grouping grouping, BiConsumer<Grouping.Group, Optional<Outcome>> open) {
        groups = grouping.groups();
        largest = groups.stream().mapToLong(group -> group.hits().total()).max().orElse(1);
        NumberFormat numbers = NumberFormat.getInstance(Text.language().locale());
        String headings = Text.describe(grouping.field()) + "," + Text.of("search.splitHeadings") + ", ";
        TableRows<Grouping.Group> rows =
                new TableRows<>(List.of(headings.split(",", -1)), (group, column) -> switch (column) {
                    case 0 -> SearchWords.value(grouping.field(), group.value());
                    case TOTAL_COLUMN -> numbers.format(group.hits().total());
                    case BAR_COLUMN -> "";
                    default -> numbers.format(group.hits().of(PARTS.get(column - 1)));
                });
        rows.show(groups);
        setModel(rows);
        Widgets.named(this, "split", Text.of("theory.split"));
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFillsViewportHeight(true);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        getTableHeader().setReorderingAllowed(false);
        layOutColumns(numbers.format(largest));
        Clicks.onLeft(this, event -> {
            int row = rowAtPoint(event.getPoint());
            if (row >= 0) open.accept(groups.get(row), outcomeAt(row, event));
        });
        registerKeyboardAction(
                event -> {
                    if (getSelectedRow() >= 0) open.accept(groups.get(getSelectedRow()), Optional.empty());
                },
                Actions.stroke("ENTER"),
                WHEN_FOCUSED);
    }

    private void layOutColumns(String widest) {
        getColumnModel().getColumn(BAR_COLUMN).setHeaderRenderer(new DefaultTableCellRenderer());
        for (int index = 0; index < BAR_COLUMN; index++) {
            TableColumn column = getColumnModel().getColumn(index);
            int text = Math.max(
                    getFontMetrics(getFont()).stringWidth(index == 0 ? "" : widest),
                    getFontMetrics(getFont()).stringWidth(getColumnName(index)));
            int width = Math.max(text + UIScale.scale(24), UIScale.scale(index == 0 ? 110 : 60));
            column.setMinWidth(width);
            column.setMaxWidth(width);
            DefaultTableCellRenderer cell = new DefaultTableCellRenderer();
            DefaultTableCellRenderer heading = new DefaultTableCellRenderer();
            cell.setHorizontalAlignment(index == 0 ? SwingConstants.LEFT : SwingConstants.RIGHT);
            heading.setHorizontalAlignment(cell.getHorizontalAlignment());
            Tone tone = index >= 1 && index <= PARTS.size() ? Tone.of(PARTS.get(index - 1)) : null;
            column.setCellRenderer(cell);
            // The headings are the chart's legend.
            column.setHeaderRenderer((table, value, selected, focused, row, at) -> {
                heading.setForeground(tone == null ? Look.muted() : Look.colour(tone));
                return heading.getTableCellRendererComponent(table, value, false, false, row, at);
            });
        }
    }

    /** Whether every bar has the full width, so that its parts show shares. */
    void showShares(boolean on) {
        shares = on;
        repaint();
    }

    /** Where one result's part of a row's bar is drawn. Even a single position gets enough of it to be clicked. */
    Rectangle bounds(int row, Outcome outcome) {
        Rectangle cell = getCellRect(row, BAR_COLUMN, false);
        Counts.Split hits = groups.get(row).hits();
        int least = UIScale.scale(3);
        int margin = UIScale.scale(6);
        double scale = (cell.width - 2.0 * margin - PARTS.size() * least) / (shares ? hits.total() : largest);
        Rectangle part = new Rectangle(cell.x + margin, cell.y + margin, 0, cell.height - 2 * margin);
        for (Outcome each : PARTS.subList(0, PARTS.indexOf(outcome) + 1)) {
            part.x += part.width;
            part.width = hits.of(each) == 0 ? 0 : Math.max(least, (int) Math.round(hits.of(each) * scale));
        }
        return part;
    }

    private Optional<Outcome> outcomeAt(int row, MouseEvent event) {
        int column = columnAtPoint(event.getPoint());
        if (column >= 1 && column <= PARTS.size()) return Optional.of(PARTS.get(column - 1));
        return PARTS.stream()
                .filter(outcome -> {
                    Rectangle part = bounds(row, outcome);
                    return part.contains(event.getX(), part.y);
                })
                .findFirst();
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        for (int row = 0; row < groups.size(); row++) {
            for (Outcome outcome : PARTS) {
                Rectangle part = bounds(row, outcome);
                g.setColor(Look.colour(Tone.of(outcome)));
                g.fillRect(part.x, part.y, part.width, part.height);
            }
        }
    }
}
