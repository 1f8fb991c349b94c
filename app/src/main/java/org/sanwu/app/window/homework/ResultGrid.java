package org.sanwu.app.window.homework;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingConstants;
import javax.swing.event.ListSelectionListener;
import javax.swing.table.DefaultTableCellRenderer;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.TableRows;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.homework.Gradebook;
import org.sanwu.puzzles.homework.TaskResult;
import org.sanwu.puzzles.training.Pupil;

/** The pupils by the tasks, with the names held at the left and a key below. */
final class ResultGrid extends Pane {
    private static final int CELL = 34;

    private final Map<TaskResult, Icon> signs = new EnumMap<>(Map.of(
            TaskResult.SOLVED, Icons.CHECK.icon(16, Tone.WIN),
            TaskResult.HINTED, Icons.HINT.icon(16, Tone.WIN),
            TaskResult.MISSED, Icons.CLOSE.icon(16, Tone.LOSS),
            TaskResult.SHOWN, Icons.EYE.icon(16, Tone.LOSS),
            TaskResult.BEGUN, Icons.MORE.icon(16, Tone.UNKNOWN)));
    private final Gradebook book;
    private final JTable cells;

    /** The listener hears of the pupil and the task of each cell that is selected. */
    ResultGrid(Gradebook book, BiConsumer<Pupil, Integer> selected) {
        super("insets 8 0 0 0, wrap, gapy 8", "[grow, fill]", "[grow, fill][]");
        this.book = book;
        cells = table(
                IntStream.rangeClosed(1, book.tasks().size())
                        .mapToObj(String::valueOf)
                        .toList(),
                (pupil, task) -> Text.describe(book.result(pupil, task)));
        Widgets.named(cells, "grid", Text.of("homework.grid"));
        cells.setDefaultRenderer(Object.class, new Sign());
        cells.setCellSelectionEnabled(true);
        cells.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        cells.getColumnModel()
                .getColumns()
                .asIterator()
                .forEachRemaining(column ->
                        column.setPreferredWidth(UIScale.scale(book.tasks().size() < 100 ? CELL : CELL + 10)));
        ListSelectionListener listener = event -> {
            if (cells.getSelectedRow() >= 0 && cells.getSelectedColumn() >= 0)
                selected.accept(book.pupils().get(cells.getSelectedRow()), cells.getSelectedColumn());
        };
        cells.getSelectionModel().addListSelectionListener(listener);
        cells.getColumnModel().getSelectionModel().addListSelectionListener(listener);
        JTable names = names();
        JScrollPane scroll = Widgets.scroll(cells);
        scroll.setRowHeaderView(names);
        scroll.setCorner(ScrollPaneConstants.UPPER_LEFT_CORNER, names.getTableHeader());
        add(Widgets.scrollCard(scroll, 6));
        add(key(), "wmin 0");
    }

    /** The listener hears whose row is selected. */
    void onPupil(Consumer<Optional<Pupil>> listener) {
        cells.getSelectionModel()
                .addListSelectionListener(event -> listener.accept(Optional.of(cells.getSelectedRow())
                        .filter(row -> row >= 0)
                        .map(book.pupils()::get)));
    }

    private JTable names() {
        JTable names = table(List.of(Text.of("homework.name"), Text.of("homework.solved")), (pupil, column) -> {
            if (column == 0) return pupil.name();
            return book.hasHandedIn(pupil)
                    ? book.solved(pupil) + " / " + book.tasks().size()
                    : "–";
        });
        DefaultTableCellRenderer score = new DefaultTableCellRenderer();
        score.setHorizontalAlignment(SwingConstants.CENTER);
        names.setDefaultRenderer(Object.class, Widgets.plain(new DefaultTableCellRenderer()));
        names.getColumnModel().getColumn(0).setPreferredWidth(UIScale.scale(150));
        names.getColumnModel().getColumn(1).setPreferredWidth(UIScale.scale(84));
        names.getColumnModel().getColumn(1).setCellRenderer(score);
        names.setPreferredScrollableViewportSize(names.getPreferredSize());
        names.setSelectionModel(cells.getSelectionModel());
        names.setFocusable(false);
        return names;
    }

    private JTable table(List<String> headings, BiFunction<Pupil, Integer, String> words) {
        TableRows<Pupil> rows = new TableRows<>(headings, words);
        rows.show(book.pupils());
        JTable table = new JTable(rows);
        table.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
        table.setFillsViewportHeight(true);
        table.getTableHeader().setReorderingAllowed(false);
        table.getTableHeader().setResizingAllowed(false);
        table.putClientProperty(
                FlatClientProperties.STYLE,
                "showHorizontalLines: true; showVerticalLines: true; intercellSpacing: 1,1; gridColor: $Sanwu.line");
        return table;
    }

    private JPanel key() {
        JPanel key = Widgets.panel("insets 0 4 0 0, gapx 10", "", "");
        signs.forEach((result, sign) -> key.add(
                Widgets.styled(new JLabel(Text.describe(result), sign, SwingConstants.LEADING), "muted small")));
        key.add(Widgets.caption(Text.of("homework.blank")));
        return key;
    }

    private final class Sign extends DefaultTableCellRenderer {
        @Override
        public Component getTableCellRendererComponent(
                JTable table, Object words, boolean selected, boolean focused, int row, int task) {
            TaskResult result = book.result(book.pupils().get(row), task);
            setBackground(
                    result.isSolved()
                            ? Look.wash(Tone.WIN)
                            : result.isMiss() ? Look.wash(Tone.LOSS) : table.getBackground());
            super.getTableCellRendererComponent(table, "", selected, focused, row, task);
            setHorizontalAlignment(CENTER);
            setIcon(signs.get(result));
            setToolTipText(words.toString());
            getAccessibleContext().setAccessibleName(words.toString());
            return this;
        }
    }
}
