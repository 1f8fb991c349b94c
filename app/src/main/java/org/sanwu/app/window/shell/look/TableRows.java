package org.sanwu.app.window.shell.look;

import java.util.List;
import java.util.function.BiFunction;
import javax.swing.table.AbstractTableModel;

/** A list as the rows of a table. */
public final class TableRows<T> extends AbstractTableModel {
    private final List<String> headings;
    private final BiFunction<T, Integer, String> cell;
    private List<T> items = List.of();

    /** {@code cell} gives an item's words in a column. */
    public TableRows(List<String> headings, BiFunction<T, Integer, String> cell) {
        this.headings = headings;
        this.cell = cell;
    }

    public List<T> items() {
        return items;
    }

    public void show(List<T> others) {
        items = others;
        fireTableDataChanged();
    }

    @Override
    public int getRowCount() {
        return items.size();
    }

    @Override
    public int getColumnCount() {
        return headings.size();
    }

    @Override
    public String getColumnName(int column) {
        return headings.get(column);
    }

    @Override
    public String getValueAt(int row, int column) {
        return cell.apply(items.get(row), column);
    }
}
