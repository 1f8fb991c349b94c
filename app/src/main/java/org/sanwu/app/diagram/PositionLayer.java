package org.sanwu.app.diagram;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Ban;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.text.Tone;

/** Paints the stones and what the rules say of them: last move, numbers, formed patterns, protection and bans. */
final class PositionLayer {
    private PositionLayer() {}

    static void paintBelow(Easel easel) {
        Diagram diagram = easel.diagram();
        if (diagram.shows(Detail.PATTERNS)) {
            for (Side side : Side.values()) {
                long formed = diagram.board().formed(easel.setup().stones(side));
                for (Pattern pattern : diagram.board().patterns(formed)) HintLayer.band(easel, pattern, Tone.ACCENT);
            }
        }
        if (diagram.shows(Detail.BANS)) {
            for (Ban ban : easel.setup().bans()) {
                Shape outline = easel.geometry().around(ban.pattern(), banReach(easel, ban));
                easel.draw(outline, easel.palette().colour(Tone.LOSS), Easel.dashed(4.5 * easel.zoom(), 16, 11));
            }
        }
        Move last = diagram.lastMove();
        if (last != null) traces(easel, last);
    }

    static void paintStones(Easel easel) {
        for (Point point : easel.diagram().board().points()) {
            if ((easel.diagram().hints().lifted() & point.bit()) == 0)
                Stones.paint(easel, easel.setup().at(point), easel.centre(point), easel.radius());
        }
    }

    static void paintAbove(Easel easel) {
        Diagram diagram = easel.diagram();
        Move last = diagram.lastMove();
        double radius = easel.radius();
        for (Point point : diagram.board().points()) {
            Stone stone = easel.setup().at(point);
            if (stone == Stone.NONE || (diagram.hints().lifted() & point.bit()) != 0) continue;
            Point2D centre = easel.centre(point);
            Integer number = diagram.numbers().get(point);
            if (MarkLayer.lettered(diagram, point)) continue;
            if (number != null) {
                if (stone == Stone.GREY) easel.fill(Easel.disc(centre, radius * 0.56), Color.WHITE);
                double size = radius * (stone == Stone.GREY ? 0.75 : 0.95);
                easel.write(number.toString(), centre, size, size * 1.4, easel.inkOn(point));
            } else if (last != null && point.equals(last.to())) {
                easel.draw(Easel.disc(centre, radius * 0.36), easel.inkOn(point), Easel.pen(radius * 0.09));
            }
        }
        if (diagram.shows(Detail.PROTECTION)) shields(easel);
        if (diagram.shows(Detail.BANS)) banBadges(easel);
    }

    /** Where the last move came from, and where its takes stood. */
    private static void traces(Easel easel, Move last) {
        double radius = easel.radius();
        Color ink = easel.palette().line();
        Point from = last.from();
        Point to = last.to();
        if (from != null && to != null) {
            Shape path = new Line2D.Double(easel.centre(from), easel.centre(to));
            if (!easel.mono()) easel.draw(path, Palette.faded(ink, 0.17), Easel.pen(radius * 1.1));
            else easel.draw(Easel.disc(easel.centre(from), radius * 0.55), ink, Easel.dashed(4, 8, 7));
        }
        for (Point take : last.takes()) {
            if (easel.setup().at(take) != Stone.NONE) continue;
            easel.draw(
                    Easel.disc(easel.centre(take), radius * 0.8),
                    Palette.faded(ink, easel.mono() ? 1 : 0.6),
                    Easel.dashed(3.5, 9, 8));
            easel.draw(
                    Easel.cross(easel.centre(take), radius * 0.3),
                    easel.palette().colour(Tone.LOSS),
                    Easel.pen(radius * 0.15));
        }
    }

    private static void shields(Easel easel) {
        Board board = easel.diagram().board();
        double size = easel.radius() * 0.34;
        for (Side side : Side.values()) {
            int stones = easel.setup().stones(side);
            for (Point point : board.points(stones & ~board.takeable(stones))) {
                Path2D shield = new Path2D.Double();
                shield.moveTo(0, -1);
                shield.quadTo(0.4, -0.7, 0.85, -0.7);
                shield.curveTo(0.9, 0.3, 0.55, 0.8, 0, 1.1);
                shield.curveTo(-0.55, 0.8, -0.9, 0.3, -0.85, -0.7);
                shield.quadTo(-0.4, -0.7, 0, -1);
                shield.closePath();
                Point2D corner = Easel.moved(easel.centre(point), 2 * size, 2 * size);
                shield.transform(new AffineTransform(size, 0, 0, size, corner.getX(), corner.getY()));
                easel.draw(shield, Color.WHITE, Easel.pen(size * 0.4));
                easel.fill(shield, easel.palette().colour(Tone.ACCENT));
            }
        }
    }

    /** The two sides' outlines keep apart, in case both are banned from one pattern. */
    private static double banReach(Easel easel, Ban ban) {
        return easel.radius() + (ban.side() == Side.WHITE ? 9 : 18);
    }

    /** A badge in the colour of the banned side with a no-entry sign and the turns left. */
    private static void banBadges(Easel easel) {
        List<Point2D> taken = new ArrayList<>();
        double height = 40 * easel.zoom();
        for (Ban ban : easel.setup().bans()) {
            List<Point> points = ban.pattern().points();
            Point2D first = easel.centre(points.get(0));
            Point2D other = easel.centre(points.get(ban.pattern().kind() == Pattern.Kind.SQUARE ? 3 : 1));
            Point2D place = Easel.moved(first, (other.getX() - first.getX()) / 2, (other.getY() - first.getY()) / 2);
            while (taken.contains(place)) place = Easel.moved(place, 0, height + 4);
            taken.add(place);
            boolean white = ban.side() == Side.WHITE;
            Color ink = white ? Color.BLACK : Color.WHITE;
            Shape badge = Easel.pill(place, height * 1.75, height);
            easel.fill(badge, white ? Color.WHITE : Color.BLACK);
            easel.draw(badge, easel.palette().colour(Tone.LOSS), Easel.pen(3.5));
            Point2D sign = Easel.moved(place, -height * 0.36, 0);
            double slash = height * 0.17;
            easel.draw(Easel.disc(sign, height * 0.25), ink, Easel.pen(height * 0.08));
            easel.draw(
                    new Line2D.Double(Easel.moved(sign, -slash, slash), Easel.moved(sign, slash, -slash)),
                    ink,
                    Easel.pen(height * 0.08));
            easel.write(String.valueOf(ban.turns()), Easel.moved(place, height * 0.33, 0), height * 0.7, height, ink);
        }
    }
}
