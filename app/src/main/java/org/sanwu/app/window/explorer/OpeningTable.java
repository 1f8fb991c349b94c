package org.sanwu.app.window.explorer;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Insets;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.text.NumberFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import javax.swing.border.EmptyBorder;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.service.Appraisal;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Clicks;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.TableRows;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.games.Opening;

/** The moves that were played. A click selects one; a click on its name, a double click or Enter plays it. */
final class OpeningTable extends JTable {
    private static final int MOVE = 0;
    private static final int GAMES = 1;
    private static final int SCORE = 2;
    private static final int VALUE = 3;

    private final TableRows<Opening.Played> rows =
            new TableRows<>(List.of(Text.of("games.headings").split(",", -1)), this::words);
    private final DefaultTableCellRenderer cell = new DefaultTableCellRenderer();
    private final ScoreBar bar = new ScoreBar();
    private Optional<Appraisal> appraisal = Optional.empty();

    /** The move under the mouse is reported as pointed at. */
    OpeningTable(Consumer<Move> play, Consumer<Optional<Move>> pointedAt) {
        setModel(rows);
        Widgets.named(this, "explorer", Text.of("games.tab"));
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFillsViewportHeight(true);
        setRequestFocusEnabled(false);
        getTableHeader().setReorderingAllowed(false);
        getTableHeader().setResizingAllowed(false);
        setDefaultRenderer(
                Object.class, (table, value, selected, focused, row, column) -> cell(value, selected, row, column));
        DefaultTableCellRenderer heading = new DefaultTableCellRenderer();
        getTableHeader().setDefaultRenderer((table, value, selected, focused, row, column) -> {
            heading.setForeground(Look.muted());
            heading.getTableCellRendererComponent(table, value, false, false, row, column);
            heading.setFont(UIManager.getFont("small.font"));
            return aligned(heading, column);
        });
        Actions.bindFocused(this, Actions.of("", null, "ENTER", () -> selected().ifPresent(play)));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                Optional<Move> move = moveIn(rowAtPoint(event.getPoint()));
                boolean onName = move.isPresent() && columnAtPoint(event.getPoint()) == MOVE;
                setCursor(onName ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
                pointedAt.accept(move);
            }

            @Override
            public void mouseExited(MouseEvent event) {
                pointedAt.accept(Optional.empty());
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                if (Clicks.isLeft(event) && event.getClickCount() == (columnAtPoint(event.getPoint()) == MOVE ? 1 : 2))
                    moveIn(rowAtPoint(event.getPoint())).ifPresent(play);
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    private Optional<Assessment> worth(Opening.Played played) {
        return appraisal.flatMap(known -> known.worth(played.move()));
    }

    private String words(Opening.Played played, int column) {
        return switch (column) {
            case MOVE -> played.move().toString();
            case GAMES ->
                NumberFormat.getInstance(Text.language().locale())
                        .format(played.score().games());
            case SCORE -> ScoreBar.words(played.score());
            default -> worth(played).map(Text.values()::ofMove).orElse("");
        };
    }

    private Component cell(@Nullable Object value, boolean selected, int row, int column) {
        if (column == SCORE) {
            bar.setBackground(selected ? getSelectionBackground() : getBackground());
            bar.show(rows.items().get(row).score());
            return bar;
        }
        Optional<Assessment> worth = column == VALUE ? worth(rows.items().get(row)) : Optional.empty();
        cell.getTableCellRendererComponent(this, value, selected, false, row, column);
        cell.setForeground(
                column == MOVE
                        ? Look.colour(Tone.ACCENT)
                        : worth.map(Tone::of).map(Look::colour).orElse(getForeground()));
        boolean estimate = worth.filter(Assessment.Estimate.class::isInstance).isPresent();
        cell.setFont(getFont().deriveFont(column == MOVE ? Font.BOLD : estimate ? Font.ITALIC : Font.PLAIN));
        cell.setToolTipText(
                column == MOVE
                        ? Text.of("games.play", String.valueOf(value))
                        : worth.map(Text.values()::verdict).orElse(null));
        return aligned(cell, column);
    }

    private static JLabel aligned(JLabel label, int column) {
        label.setHorizontalAlignment(
                column == MOVE ? SwingConstants.LEFT : column == SCORE ? SwingConstants.CENTER : SwingConstants.RIGHT);
        label.setBorder(
                new EmptyBorder(UIScale.scale(new Insets(0, column == MOVE ? 14 : 0, 0, column == VALUE ? 12 : 4))));
        return label;
    }

    /** Other moves, among which the selected one stays so. */
    void show(List<Opening.Played> moves) {
        if (moves.equals(rows.items())) return;
        Optional<Move> chosen = selected();
        getSelectionModel().setValueIsAdjusting(true);
        rows.show(moves);
        int row = moves.stream()
                .map(played -> Optional.of(played.move()))
                .toList()
                .indexOf(chosen);
        if (row >= 0) setRowSelectionInterval(row, row);
        getSelectionModel().setValueIsAdjusting(false);
        fit(MOVE, 22);
        fit(GAMES, 8);
    }

    void showValues(Optional<Appraisal> known) {
        appraisal = known;
        fit(VALUE, 20);
        repaint();
    }

    /** Leaves all the width that a column does not need to the bars. */
    private void fit(int column, int margins) {
        FontMetrics metrics = getFontMetrics(getFont().deriveFont(column == MOVE ? Font.BOLD : Font.PLAIN));
        int widest = metrics.stringWidth(column == VALUE ? "≈ 100%" : getColumnName(column));
        for (int row = 0; row < getRowCount(); row++)
            widest =
                    Math.max(widest, metrics.stringWidth(getValueAt(row, column).toString()));
        TableColumn fitted = getColumnModel().getColumn(column);
        fitted.setMinWidth(0);
        fitted.setMaxWidth(widest + UIScale.scale(margins));
        fitted.setMinWidth(fitted.getMaxWidth());
    }

    Optional<Move> selected() {
        return moveIn(getSelectedRow());
    }

    private Optional<Move> moveIn(int row) {
        return row < 0 || row >= rows.items().size()
                ? Optional.empty()
                : Optional.of(rows.items().get(row).move());
    }
}
