package org.sanwu.app.diagram;

import java.awt.font.LineBreakMeasurer;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;

/** The centred lines under a diagram. */
final class Caption {
    private static final double SIZE = 36;
    private static final double LINE = 50;
    private static final double GAP = 12;

    private Caption() {}

    static double height(String text) {
        return text.isBlank() ? 0 : GAP + LINE * lines(text).size();
    }

    static void paint(Easel easel) {
        double middle = Geometry.WIDTH + 2 * easel.geometry().top() + GAP + LINE / 2;
        for (String line : lines(easel.diagram().caption())) {
            Point2D centre = new Point2D.Double(Geometry.WIDTH / 2, middle);
            easel.fill(
                    Lettering.of(line, false).centred(centre, SIZE),
                    easel.palette().text());
            middle += LINE;
        }
    }

    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        for (String raw : text.strip().lines().toList()) {
            String paragraph = raw.replaceAll("\\p{Cntrl}", " ").strip();
            if (paragraph.isEmpty()) continue;
            LineBreakMeasurer breaks = new LineBreakMeasurer(Lettering.styled(paragraph, false), Lettering.CONTEXT);
            while (breaks.getPosition() < paragraph.length()) {
                int start = breaks.getPosition();
                breaks.setPosition(breaks.nextOffset((float) (Geometry.WIDTH * Lettering.EM / SIZE)));
                lines.add(paragraph.substring(start, breaks.getPosition()).strip());
            }
        }
        return lines;
    }
}
