package org.sanwu.app.diagram;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Mark;

/** Paints the author's marks. Without colour, green is solid, red hollow, blue dashed and yellow dotted. */
final class MarkLayer {
    private MarkLayer() {}

    static void paint(Easel easel) {
        for (Mark mark : easel.diagram().marks()) {
            if (mark instanceof Mark.Ring ring) ring(easel, ring);
        }
        for (Mark mark : easel.diagram().marks()) {
            if (mark instanceof Mark.Arrow arrow) {
                arrow(easel, arrow.from(), arrow.to(), easel.palette().colour(arrow.colour()), arrow.colour());
            }
        }
        for (Mark mark : easel.diagram().marks()) {
            if (mark instanceof Mark.Letter letter) letter(easel, letter);
        }
    }

    static boolean lettered(Diagram diagram, Point point) {
        return diagram.marks().stream()
                .anyMatch(mark ->
                        mark instanceof Mark.Letter letter && letter.point().equals(point));
    }

    private static void ring(Easel easel, Mark.Ring ring) {
        double width = easel.radius() * 0.16;
        Shape circle = Easel.disc(easel.centre(ring.point()), easel.radius() + width * (easel.mono() ? 1.2 : 0.7));
        Shape band = stroke(easel, ring.colour(), width).createStrokedShape(circle);
        ink(easel, band, easel.palette().colour(ring.colour()), ring.colour());
    }

    static void arrow(Easel easel, Point from, Point to, Color colour, Mark.Colour texture) {
        Point2D start = easel.centre(from);
        Point2D end = easel.centre(to);
        double radius = easel.radius();
        double tail = easel.setup().at(from) == Stone.NONE ? 0 : radius * 0.5;
        boolean clear = easel.setup().at(to) == Stone.NONE && !lettered(easel.diagram(), to);
        double tip = start.distance(end) - (clear ? 0 : radius * 0.55);
        double neck = tip - radius * 0.8;
        Path2D head = new Path2D.Double();
        head.moveTo(tip, 0);
        head.lineTo(neck, radius * 0.47);
        head.lineTo(neck, -radius * 0.47);
        head.closePath();
        Area arrow = new Area(head);
        arrow.add(new Area(
                stroke(easel, texture, radius * 0.3).createStrokedShape(new Line2D.Double(tail, 0, neck + 1, 0))));
        AffineTransform along = AffineTransform.getTranslateInstance(start.getX(), start.getY());
        along.rotate(end.getX() - start.getX(), end.getY() - start.getY());
        ink(easel, along.createTransformedShape(arrow), colour, texture);
    }

    private static Stroke stroke(Easel easel, Mark.Colour colour, double width) {
        if (easel.mono() && colour == Mark.Colour.BLUE) return Easel.dashed(width, 24, 11);
        if (easel.mono() && colour == Mark.Colour.YELLOW) {
            float[] dots = {0.1f, (float) width * 1.6f};
            return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dots, 0);
        }
        return Easel.pen(width);
    }

    /** Fills a mark inside a thin halo, which sets it off from black stones and from the lines. */
    private static void ink(Easel easel, Shape shape, Color colour, Mark.Colour texture) {
        if (!easel.mono()) {
            easel.draw(shape, Palette.faded(Color.WHITE, 0.55), Easel.pen(3.5));
            easel.fill(shape, colour);
            return;
        }
        easel.draw(shape, Color.WHITE, Easel.pen(9));
        easel.fill(shape, texture == Mark.Colour.RED ? Color.WHITE : Color.BLACK);
        if (texture == Mark.Colour.RED) easel.draw(shape, Color.BLACK, Easel.pen(3.2));
    }

    private static void letter(Easel easel, Mark.Letter letter) {
        Point2D centre = easel.centre(letter.point());
        double radius = easel.radius() * 0.62;
        Shape disc = Easel.disc(centre, radius);
        Color ink = easel.inkOn(letter.point());
        if (!easel.mono()) {
            ink(easel, disc, easel.palette().colour(letter.colour()), letter.colour());
            ink = letter.colour() == Mark.Colour.YELLOW ? Color.BLACK : Color.WHITE;
        } else if (easel.setup().at(letter.point()) != Stone.BLACK) {
            easel.fill(disc, Color.WHITE);
        }
        easel.write(String.valueOf(letter.letter()), centre, radius * (easel.mono() ? 1.7 : 1.3), radius * 1.6, ink);
    }
}
