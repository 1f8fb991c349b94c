package org.sanwu.app.publish.formats.pdf;

import java.util.ArrayList;
import java.util.List;

/**
 * Deals the pieces of a handout onto pages. A row of diagrams cannot part, and one that just misses a page would leave a
 * third of it blank. So the diagrams of each page shrink a little to take another row in, or grow to fill the page.
 */
final class PageFit {
    /** How far the diagrams of a page may differ from the size that was asked for. */
    static final double SMALLEST = 0.8;

    static final double LARGEST = 1.13;

    private static final int STEPS = 33;

    /** A page costs the square of its blank millimetres. Scaling by a tenth is as bad as 12 of those, and the sheet as 20. */
    private static final double SCALING = 120;

    private static final double PAPER = 400;

    /** What is dealt. */
    interface Piece {
        /** In millimetres, with its diagrams at this scale. */
        double height(double scale);
    }

    /** The pieces from one index up to another, and the scale of their diagrams. */
    record Page(int first, int end, double scale) {}

    private PageFit() {}

    /** The pages that together are least blank and least scaled, each with room for so many millimetres. */
    static List<Page> of(List<? extends Piece> pieces, double room) {
        // For each piece: the best page that begins with it, and what that and the pages after it cost.
        Page[] best = new Page[pieces.size()];
        double[] least = new double[pieces.size() + 1];
        for (int first = pieces.size() - 1; first >= 0; first--) {
            best[first] = new Page(first, first + 1, SMALLEST);
            least[first] = Double.POSITIVE_INFINITY;
            for (int step = 0; step <= STEPS; step++) {
                double scale = SMALLEST + (LARGEST - SMALLEST) * step / STEPS;
                double left = room;
                for (int end = first + 1; end <= pieces.size(); end++) {
                    left -= pieces.get(end - 1).height(scale);
                    if (left < 0) break;
                    // The last page may end anywhere, but should hold more than a few lines.
                    double blank = end == pieces.size() ? Math.max(0, left - 0.7 * room) : left;
                    double cost = PAPER + Math.pow(blank, 2) + Math.pow(SCALING * (scale - 1), 2) + least[end];
                    if (cost < least[first]) {
                        least[first] = cost;
                        best[first] = new Page(first, end, scale);
                    }
                }
            }
        }
        List<Page> pages = new ArrayList<>();
        for (int first = 0; first < pieces.size(); first = best[first].end()) pages.add(best[first]);
        return pages;
    }
}
