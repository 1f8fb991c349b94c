package org.sanwu.app.publish.formats.office;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sanwu.app.publish.outline.Paragraphs;

/**
 * A paragraph as Word and PowerPoint know it: a flat row of runs.
 *
 * @param indent steps from the left, for variations, lists and quotations
 * @param number of an item in a numbered list, or else 0
 */
record Line(Kind kind, int indent, int number, List<Run> runs) {
    enum Kind {
        TEXT,
        HEADING,
        ITEM,
        /** Its cells are parted by tabs. */
        TABLE_ROW,
        /** A line to write on, or a rule. */
        RULE
    }

    /** Text in one style. A tab and a line break are runs of their own. */
    record Run(String text, Set<Style> styles) {
        static final Run TAB = new Run("\t", Set.of());
        static final Run BREAK = new Run("\n", Set.of());
    }

    enum Style {
        BOLD,
        ITALIC,
        ACCENT
    }

    String text() {
        return runs.stream().map(Run::text).collect(Collectors.joining());
    }

    /** Where the cells of a table's row begin, after the first, in a column of this width. */
    List<Double> tabStops(double width) {
        int cells = 1 + Collections.frequency(runs, Run.TAB);
        return IntStream.range(1, cells).mapToObj(cell -> width * cell / cells).toList();
    }

    /** The line in parts of about so many letters at most, cut between words. */
    List<Line> cut(double letters) {
        if (Paragraphs.letters(text()) <= letters && !runs.contains(Run.BREAK)) return List.of(this);
        List<Line> parts = new ArrayList<>();
        List<Run> part = new ArrayList<>();
        double used = 0;
        BreakIterator words = BreakIterator.getLineInstance(Locale.ROOT);
        for (Run run : runs) {
            words.setText(run.text());
            int from = 0;
            for (int start = 0, end = words.next(); end != BreakIterator.DONE; start = end, end = words.next()) {
                double word = Paragraphs.letters(run.text().substring(start, end));
                used += word;
                if (!run.equals(Run.BREAK) && (used <= letters || used == word)) continue;
                part.add(new Run(run.text().substring(from, start), run.styles()));
                parts.add(continued(parts.size(), part));
                part.clear();
                from = run.equals(Run.BREAK) ? end : start;
                used = word;
            }
            part.add(new Run(run.text().substring(from), run.styles()));
        }
        parts.add(continued(parts.size(), part));
        return parts;
    }

    private Line continued(int index, List<Run> part) {
        return new Line(index == 0 ? kind : Kind.TEXT, indent, number, List.copyOf(part));
    }
}
