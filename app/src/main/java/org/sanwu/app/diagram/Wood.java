package org.sanwu.app.diagram;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.function.ToIntFunction;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;

/** Paints the empty board: slab, lines, points and coordinates. */
final class Wood {
    private Wood() {}

    static void paint(Easel easel) {
        slab(easel);
        Board board = easel.diagram().board();
        Path2D lines = new Path2D.Double();
        Path2D dots = new Path2D.Double();
        for (Point point : board.points()) {
            for (Point next : board.points(board.neighbours(point.index()) & -point.bit())) {
                lines.append(new Line2D.Double(easel.centre(point), easel.centre(next)), false);
            }
            dots.append(Easel.disc(easel.centre(point), 9.5 * easel.zoom()), false);
        }
        easel.draw(lines, easel.palette().line(), Easel.pen(4.2 * easel.zoom()));
        easel.fill(dots, easel.palette().line());
        if (easel.diagram().shows(Detail.COORDINATES)) coordinates(easel);
    }

    private static void slab(Easel easel) {
        Palette palette = easel.palette();
        double top = easel.geometry().top();
        double side = Geometry.WIDTH - 4;
        Shape slab = new RoundRectangle2D.Double(2, top + 2, side, side, 40, 40);
        if (easel.mono()) {
            easel.fill(slab, Color.WHITE);
            easel.draw(slab, Color.BLACK, Easel.pen(2.5));
            return;
        }
        // Straight down, so that each row of pixels is of one colour and a PNG is small and quick to write.
        easel.fill(
                slab,
                new GradientPaint(0, (float) top, palette.woodTop(), 0, (float) (top + side), palette.woodBottom()));
        easel.draw(slab, Palette.faded(palette.line(), 0.28), Easel.pen(2.5));
    }

    /** Names each column and row as it is seen, which in a turned view may be a rank below and a file beside. */
    private static void coordinates(Easel easel) {
        Diagram diagram = easel.diagram();
        Geometry geometry = easel.geometry();
        double inset = (geometry.margin() - geometry.radius()) / 2 + 2;
        Path2D names = new Path2D.Double();
        for (int i = 0; i < diagram.board().span(); i++) {
            List<Point> column = seenAt(diagram, Point::file, i);
            List<Point> row = seenAt(diagram, Point::rank, i);
            Point2D below =
                    new Point2D.Double(easel.centre(column.get(0)).getX(), geometry.top() + Geometry.WIDTH - inset - 3);
            Point2D beside = new Point2D.Double(inset, easel.centre(row.get(0)).getY());
            names.append(name(column).centred(below, 26 * easel.zoom()), false);
            names.append(name(row).centred(beside, 26 * easel.zoom()), false);
        }
        easel.fill(names, Palette.faded(easel.palette().line(), easel.mono() ? 1 : 0.85));
    }

    private static List<Point> seenAt(Diagram diagram, ToIntFunction<Point> axis, int place) {
        return diagram.board().points().stream()
                .filter(point -> axis.applyAsInt(diagram.view().apply(point)) == place)
                .toList();
    }

    private static Lettering name(List<Point> run) {
        int shared = run.get(0).file() == run.get(1).file() ? 0 : 1;
        return Lettering.of(run.get(0).toString().substring(shared, shared + 1), false);
    }
}
