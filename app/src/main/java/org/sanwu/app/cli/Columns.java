package org.sanwu.app.cli;

import java.io.PrintWriter;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.sanwu.app.text.Text;

/** Lines up rows of text for a terminal, where a Chinese character is two cells wide. */
final class Columns {
    private final List<List<String>> rows = new ArrayList<>();
    private final int leftAligned;

    /** The first so many columns are aligned left, the rest right. */
    Columns(int leftAligned) {
        this.leftAligned = leftAligned;
    }

    static int width(String text) {
        return text.codePoints().map(c -> c >= 0x2e80 ? 2 : 1).sum();
    }

    /** Adds a row from a text whose cells are separated by commas. */
    void addHeadings(String headings) {
        rows.add(List.of(headings.split(",", -1)));
    }

    void add(Object... cells) {
        rows.add(Arrays.stream(cells)
                .map(cell -> cell instanceof Number number
                        ? NumberFormat.getInstance(Text.language().locale()).format(number)
                        : Text.describe(cell))
                .toList());
    }

    void print(PrintWriter out) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int i = 0; i < row.size(); i++) widths[i] = Math.max(widths[i], width(row.get(i)));
        }
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int i = 0; i < row.size(); i++) {
                String padding = " ".repeat(widths[i] - width(row.get(i)));
                line.add(i < leftAligned ? row.get(i) + padding : padding + row.get(i));
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
