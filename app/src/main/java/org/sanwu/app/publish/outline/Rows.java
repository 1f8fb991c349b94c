package org.sanwu.app.publish.outline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.outline.Block.Panel;
import org.sanwu.app.publish.outline.Block.Paragraph;
import org.sanwu.app.publish.outline.Block.Row;

/** Puts panels that follow one another into rows. A move and its alternatives share one if they fit. */
final class Rows {
    /** Lines of text: more under one diagram would leave a hole under its neighbours. */
    private static final int MOST_BELOW = 10;
    /** A row never parts, so text beyond this many lines follows it. */
    private static final int MOST_IN_A_ROW = 28;

    private final Edition edition;
    private final PageLayout layout;
    private final List<Block> set = new ArrayList<>();
    private final List<Panel> row = new ArrayList<>();

    private Rows(Edition edition) {
        this.edition = edition;
        layout = edition.layout();
    }

    static List<Block> of(List<Block> blocks, Edition edition) {
        Rows rows = new Rows(edition);
        Deque<Block> rest = new ArrayDeque<>(blocks);
        while (!rest.isEmpty()) {
            Block block = rest.pop();
            if (block instanceof Panel panel && panel.kind() == Panel.Kind.FILLER) {
                rows.fill(panel);
            } else if (block instanceof Panel panel) {
                List<Panel> rivals = new ArrayList<>(List.of(panel));
                while (rest.peek() instanceof Panel next && isAlternative(next, panel)) rivals.add((Panel) rest.pop());
                rows.add(rivals);
            } else {
                rows.endRow();
                rows.set.add(block);
            }
        }
        rows.endRow();
        return rows.set;
    }

    private static boolean isAlternative(Panel other, Panel first) {
        Place place = other.place();
        return place.index() > 0
                && !first.place().isRoot()
                && place.parent().node().equals(first.place().parent().node());
    }

    private void fill(Panel filler) {
        if (!row.isEmpty() && linesBelow(filler) <= MOST_BELOW) {
            add(List.of(filler));
        } else {
            endRow();
            set.addAll(filler.text());
        }
    }

    private void add(List<Panel> rivals) {
        if (row.size() + rivals.size() > layout.perRow()) endRow();
        for (Panel panel : rivals) {
            boolean alone = linesBelow(panel) > (rivals.size() > 1 ? MOST_IN_A_ROW : MOST_BELOW);
            if (alone) endRow();
            row.add(panel);
            if (alone || row.size() == layout.perRow()) endRow();
        }
    }

    private void endRow() {
        if (row.size() == 1) beside(row.get(0));
        else if (!row.isEmpty()) set.add(new Row(row, row.size(), layout.diagramWidth(layout.perRow())));
        row.clear();
    }

    private void beside(Panel panel) {
        double width = layout.diagramWidth(1);
        List<Paragraph> text = panel.text();
        int fitting = 0;
        double lines = 0;
        for (; fitting < text.size(); fitting++) {
            lines += lines(List.of(text.get(fitting)), layout.textWidth() - width - 2 * PageLayout.GAP);
            if (lines > MOST_IN_A_ROW) break;
        }
        set.add(new Row(List.of(panel.withText(text.subList(0, fitting))), 1, width));
        set.addAll(text.subList(fitting, text.size()));
    }

    private double linesBelow(Panel panel) {
        return lines(panel.text(), layout.columnWidth(layout.perRow()));
    }

    private double lines(List<Paragraph> text, double width) {
        return Paragraphs.lines(text, width, edition);
    }
}
