package org.sanwu.app.diagram;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.text.Language;

/**
 * One painting in progress, in the units of its {@link Geometry}.
 *
 * @param zoom how much lettering and thin lines are enlarged, to stay legible in a small picture
 */
record Easel(Graphics2D g, Diagram diagram, Geometry geometry, Palette palette, Language language, double zoom) {
    static Shape disc(Point2D centre, double radius) {
        return new Ellipse2D.Double(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
    }

    static Shape cross(Point2D centre, double reach) {
        Path2D cross = new Path2D.Double();
        for (int side = -1; side <= 1; side += 2) {
            cross.moveTo(centre.getX() - reach, centre.getY() - side * reach);
            cross.lineTo(centre.getX() + reach, centre.getY() + side * reach);
        }
        return cross;
    }

    static Shape pill(Point2D centre, double width, double height) {
        return new RoundRectangle2D.Double(
                centre.getX() - width / 2, centre.getY() - height / 2, width, height, height, height);
    }

    static Point2D moved(Point2D place, double right, double down) {
        return new Point2D.Double(place.getX() + right, place.getY() + down);
    }

    static BasicStroke pen(double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    static BasicStroke dashed(double width, double dash, double gap) {
        float[] dashes = {(float) dash, (float) gap};
        return new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
    }

    Setup setup() {
        return diagram.setup();
    }

    Point2D centre(Point point) {
        return geometry.centre(point);
    }

    double radius() {
        return geometry.radius();
    }

    boolean mono() {
        return palette.mono();
    }

    /** The colour that can be read on whatever stands on the point. */
    Color inkOn(Point point) {
        if (setup().at(point) == Stone.BLACK) return Color.WHITE;
        return mono() ? Color.BLACK : new Color(0x2A2D33);
    }

    void fill(Shape shape, Paint paint) {
        g.setPaint(paint);
        g.fill(shape);
    }

    void draw(Shape shape, Color colour, Stroke stroke) {
        g.setPaint(colour);
        g.setStroke(stroke);
        g.draw(shape);
    }

    /** Bold text, made smaller if it would be wider than the room. */
    void write(String text, Point2D centre, double size, double room, Color colour) {
        Lettering lettering = Lettering.of(text, true);
        fill(lettering.centred(centre, Math.min(size, room / lettering.width(1))), colour);
    }
}
