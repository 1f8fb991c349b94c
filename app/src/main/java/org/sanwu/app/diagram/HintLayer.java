package org.sanwu.app.diagram;

import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.text.Tone;

/** Paints the computed hints. */
final class HintLayer {
    private HintLayer() {}

    static void paintBelow(Easel easel) {
        Hints hints = easel.diagram().hints();
        hints.patterns().forEach((pattern, tone) -> band(easel, pattern, tone));
        hints.points()
                .forEach((point, tone) -> glow(easel, Easel.disc(easel.centre(point), easel.radius() + 10), tone, 0.9));
    }

    static void band(Easel easel, Pattern pattern, Tone tone) {
        glow(easel, easel.geometry().around(pattern, easel.radius() + 8), tone, 0.72);
    }

    private static void glow(Easel easel, Shape shape, Tone tone, double strength) {
        Color colour = easel.palette().colour(tone);
        // A dark colour thinned over wood turns muddy, so the glow is a lighter one.
        if (!easel.mono()) easel.fill(shape, Palette.faded(ColorFunctions.lighten(colour, 0.27f), strength));
        easel.draw(shape, Palette.faded(colour, easel.mono() ? 1 : 0.8), Easel.pen(3 * easel.zoom()));
    }

    static void paintAbove(Easel easel) {
        Hints hints = easel.diagram().hints();
        double radius = easel.radius();
        Color accent = easel.palette().colour(Tone.ACCENT);
        for (Point point : easel.diagram().board().points(hints.targets())) {
            if (hints.labels().containsKey(point)) continue;
            if (easel.setup().at(point) == Stone.NONE)
                easel.fill(Easel.disc(easel.centre(point), radius * 0.34), accent);
            else easel.draw(Easel.disc(easel.centre(point), radius + 8), accent, Easel.dashed(6, 17, 10));
        }
        for (Hints.Pointer arrow : hints.arrows()) {
            MarkLayer.arrow(easel, arrow.from(), arrow.to(), easel.palette().colour(arrow.tone()), Mark.Colour.GREEN);
        }
        hints.labels().forEach((point, label) -> label(easel, point, label));
    }

    private static void label(Easel easel, Point point, Hints.Label label) {
        double height = Math.min(44 * easel.zoom(), easel.radius() * 1.2);
        double size = height * (label.text().length() == 1 ? 0.8 : 0.62);
        double room = easel.radius() * 1.9;
        double width =
                Math.max(height, Math.min(room, Lettering.of(label.text(), true).width(size) + height * 0.5));
        Point2D centre = easel.centre(point);
        Color colour = easel.palette().colour(label.tone());
        // What is not proved is hollow, so that it never passes for a result.
        boolean hollow = label.tone() == Tone.UNKNOWN;
        Shape badge = badge(label.tone(), centre, width, height);
        easel.draw(
                badge,
                hollow ? colour : Palette.faded(Color.WHITE, easel.mono() ? 1 : 0.85),
                Easel.pen(hollow ? 3 : 4.5));
        easel.fill(badge, hollow ? Color.WHITE : colour);
        easel.write(label.text(), centre, size, room - height * 0.3, hollow ? colour.darker() : Color.WHITE);
    }

    /** Results differ in shape as well as colour: a win points up, a loss down, and a draw is square. */
    private static Shape badge(Tone tone, Point2D centre, double width, double height) {
        if (tone == Tone.DRAW)
            return new Rectangle2D.Double(centre.getX() - width / 2, centre.getY() - height / 2, width, height);
        if (tone != Tone.WIN && tone != Tone.LOSS) return Easel.pill(centre, width, height);
        double down = (tone == Tone.LOSS ? height : -height) / 2;
        Path2D pointed = new Path2D.Double();
        pointed.moveTo(-width / 2, -0.9 * down);
        pointed.lineTo(width / 2, -0.9 * down);
        pointed.lineTo(width / 2, 0.6 * down);
        pointed.lineTo(0, 1.45 * down);
        pointed.lineTo(-width / 2, 0.6 * down);
        pointed.closePath();
        return pointed.createTransformedShape(AffineTransform.getTranslateInstance(centre.getX(), centre.getY()));
    }
}
