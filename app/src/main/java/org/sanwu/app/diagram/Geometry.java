package org.sanwu.app.diagram;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;

/** Where the parts of a diagram lie, in units of which the board is {@link #WIDTH} wide. */
public final class Geometry {
    public static final double WIDTH = 1000;

    /** The height of a side's strip, above and below the board. */
    static final double STRIP = 72;

    private final Diagram diagram;
    private final double margin;
    private final double step;
    private final double radius;

    public Geometry(Diagram diagram) {
        this.diagram = diagram;
        int span = diagram.board().span();
        boolean roomy = span < 7;
        margin = (diagram.shows(Detail.COORDINATES) ? 110 : 84) + (roomy ? 20 : 0);
        step = (WIDTH - 2 * margin) / (span - 1);
        radius = step * (roomy ? 0.355 : 0.4);
    }

    /** The height with the strips and the caption. */
    public double height() {
        return WIDTH + 2 * top() + Caption.height(diagram.caption());
    }

    /** The radius of a stone. */
    public double radius() {
        return radius;
    }

    /** The distance between two rows of points. */
    public double step() {
        return step;
    }

    /** Where a point of the record is seen. */
    public Point2D centre(Point point) {
        Point seen = diagram.view().apply(point);
        return new Point2D.Double(margin + seen.file() * step, top() + WIDTH - margin - seen.rank() * step);
    }

    /** The point of the record that is seen at or near this place. */
    public Optional<Point> pointAt(Point2D place) {
        return diagram.board().points().stream()
                .filter(point -> centre(point).distance(place) <= step / 2)
                .findFirst();
    }

    /** The top edge of the board. */
    double top() {
        return diagram.shows(Detail.SIDES) ? STRIP : 0;
    }

    double margin() {
        return margin;
    }

    /** The outline of a band of this half-width around a pattern's points. */
    Shape around(Pattern pattern, double reach) {
        List<Point> points = pattern.points();
        Line2D ends = new Line2D.Double(centre(points.get(0)), centre(points.get(points.size() - 1)));
        if (pattern.kind() == Pattern.Kind.SQUARE) {
            Rectangle2D cell = ends.getBounds2D();
            return rounded(cell.getX(), cell.getY(), cell.getWidth(), cell.getHeight(), reach);
        }
        AffineTransform along = AffineTransform.getTranslateInstance(ends.getX1(), ends.getY1());
        along.rotate(ends.getX2() - ends.getX1(), ends.getY2() - ends.getY1());
        return along.createTransformedShape(rounded(0, 0, ends.getP1().distance(ends.getP2()), 0, reach));
    }

    private static Shape rounded(double x, double y, double width, double height, double reach) {
        return new RoundRectangle2D.Double(
                x - reach, y - reach, width + 2 * reach, height + 2 * reach, 2 * reach, 2 * reach);
    }
}
