package org.sanwu.app.publish.outline;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.publish.Edition;
import org.sanwu.app.publish.PageLayout;
import org.sanwu.app.publish.outline.Block.Panel;
import org.sanwu.app.publish.outline.Block.Paragraph;
import org.sanwu.app.publish.outline.Block.Row;

/**
 * Puts panels that follow one another into the rows that take the least paper. A move and its alternatives share one if
 * they fit. Heights and costs are in millimetres.
 */
final class Rows {
    /** A row never parts, so text beyond this many lines follows it. */
    private static final int MOST_LINES = 28;

    /** What it costs to part a move from its first alternative, and from a further one. */
    private static final double PARTING = 1000;

    private static final double PARTING_FURTHER = 100;
    /** What it costs to begin a new position in a row that has ended the moves of another. */
    private static final double MIXING = 25;
    /** What a filler's picture is worth. */
    private static final double FILLING = 14;
    /** How much of the blank beside a lone picture counts as wasted once more. */
    private static final double LONELINESS = 0.3;

    private final Edition edition;
    private final PageLayout layout;

    private Rows(Edition edition) {
        this.edition = edition;
        layout = edition.layout();
    }

    static List<Block> of(List<Block> blocks, Edition edition) {
        Rows rows = new Rows(edition);
        List<Block> set = new ArrayList<>();
        List<Panel> run = new ArrayList<>();
        for (Block block : blocks) {
            if (block instanceof Panel panel) {
                run.add(panel);
                continue;
            }
            set.addAll(rows.arrange(run));
            run.clear();
            set.add(block);
        }
        set.addAll(rows.arrange(run));
        return set;
    }

    private List<Block> arrange(List<Panel> run) {
        // For each panel: the least that it and those after it cost if it begins a row, and where that row then ends.
        double[] least = new double[run.size() + 1];
        int[] end = new int[run.size()];
        for (int first = run.size() - 1; first >= 0; first--) {
            least[first] = Double.POSITIVE_INFINITY;
            for (int next = Math.min(run.size(), first + layout.perRow()); next > first; next--) {
                double cost = cost(run.subList(first, next)) + parting(run, next) + least[next];
                if (cost < least[first]) {
                    least[first] = cost;
                    end[first] = next;
                }
            }
        }
        List<Block> set = new ArrayList<>();
        for (int first = 0; first < run.size(); first = end[first]) set.addAll(set(run.subList(first, end[first])));
        return set;
    }

    /** Of beginning a row with this panel. */
    private static double parting(List<Panel> run, int next) {
        if (next == run.size()) return 0;
        Place place = run.get(next).place();
        Place before = run.get(next - 1).place();
        if (place.index() == 0
                || before.isRoot()
                || !place.parent().node().equals(before.parent().node())) return 0;
        return before.index() == 0 ? PARTING : PARTING_FURTHER;
    }

    private double cost(List<Panel> row) {
        if (row.size() == 1) return costAlone(row.get(0));
        long fillers = row.stream().filter(Rows::isFiller).count();
        double column = layout.columnWidth(row.size()) - PageLayout.GAP;
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        double mixing = 0;
        for (int i = 0; i < row.size(); i++) {
            Panel panel = row.get(i);
            double lines = lines(panel.text(), column);
            if (fillers == row.size() || lines > MOST_LINES) return Double.POSITIVE_INFINITY;
            heights.accept(figure(panel, layout.diagramWidth(layout.perRow()), column) + height(lines));
            if (i > 0 && panel.place().isRoot() && !row.get(i - 1).place().isRoot()) mixing = MIXING;
        }
        double holes = heights.getMax() - heights.getAverage();
        return heights.getMax() + holes + mixing - FILLING * fillers;
    }

    private double costAlone(Panel panel) {
        if (isFiller(panel)) return height(lines(panel.text(), layout.textWidth()));
        double width = layout.diagramWidth(1);
        double figure = figure(panel, width, width);
        double text = height(lines(panel.text(), besideWidth()));
        return Math.max(text, figure + LONELINESS * (figure - text));
    }

    private double figure(Panel panel, double width, double captionWidth) {
        return edition.painter().height(panel.diagram(), width)
                + height(Paragraphs.lines(panel.labelledCaption(), captionWidth, edition));
    }

    private List<? extends Block> set(List<Panel> row) {
        if (row.size() > 1) return List.of(new Row(row, row.size(), layout.diagramWidth(layout.perRow())));
        Panel panel = row.get(0);
        List<Paragraph> text = panel.text();
        if (isFiller(panel)) return text;
        int fitting = 0;
        while (fitting < text.size() && lines(text.subList(0, fitting + 1), besideWidth()) <= MOST_LINES) fitting++;
        List<Block> set = new ArrayList<>();
        set.add(new Row(List.of(panel.withText(text.subList(0, fitting))), 1, layout.diagramWidth(1)));
        set.addAll(text.subList(fitting, text.size()));
        return set;
    }

    private static boolean isFiller(Panel panel) {
        return panel.kind() == Panel.Kind.FILLER;
    }

    private double besideWidth() {
        return layout.textWidth() - layout.diagramWidth(1) - 2 * PageLayout.GAP;
    }

    private double lines(List<Paragraph> text, double width) {
        return Paragraphs.lines(text, width, edition);
    }

    private double height(double lines) {
        return Paragraphs.height(lines, edition);
    }
}
