package org.sanwu.app.diagram;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.Optional;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;

/** Paints Black's strip above the board and White's below: who is to move, the hand and the prisoners. */
final class Strips {
    private static final double STONE = 19;
    private static final double GAP = 14;
    private static final double SECTION_GAP = 36;

    private final Easel easel;
    private final Side side;
    private final double middle;
    private final double size;

    private Strips(Easel easel, Side side) {
        this.easel = easel;
        this.side = side;
        middle = side == Side.BLACK ? Geometry.STRIP / 2 - 3 : Geometry.WIDTH + Geometry.STRIP * 1.5 + 3;
        size = 27 * easel.zoom();
    }

    static void paint(Easel easel) {
        for (Side side : Side.values()) {
            Strips strip = new Strips(easel, side);
            double left = strip.name() + SECTION_GAP;
            double right = Geometry.WIDTH - 8;
            Setup setup = easel.setup();
            int taken = setup.rules().stones(side.other()) - setup.count(side.other());
            if (easel.diagram().shows(Detail.PRISONERS) && taken > 0)
                right = strip.prisoners(taken, right) - SECTION_GAP;
            if (setup.hand(side) > 0) strip.hand(setup.hand(side), left, right);
        }
    }

    /** Paints the side's name, framed if it is to move, and returns where that ends. */
    private double name() {
        Setup setup = easel.setup();
        Optional<Result> result = Optional.ofNullable(easel.diagram().ending())
                .or(() -> setup.faults().isEmpty() ? setup.validate().result() : Optional.empty());
        boolean active = result.map(Result.winFor(side)::equals).orElse(setup.turn() == side);
        String text = active && result.isEmpty()
                ? easel.language().text("diagram.toMove", side)
                : easel.language().describe(active ? Result.winFor(side) : side);
        Lettering name = Lettering.of(text, active);
        double start = 12 + 2 * STONE + GAP;
        double end = start + name.width(size) + 22;
        Palette palette = easel.palette();
        if (active) {
            Shape frame = Easel.pill(new Point2D.Double(end / 2 + 1, middle), end - 2, 56);
            if (!easel.mono()) easel.fill(frame, Palette.faded(palette.accent(), 0.13));
            easel.draw(frame, palette.accent(), Easel.pen(2.5));
        }
        stone(side, 12 + STONE, STONE);
        easel.fill(name.from(start, middle, size), active ? palette.text() : palette.muted());
        return end;
    }

    private double prisoners(int count, double right) {
        double left = words(
                easel.language().text("diagram.taken", count),
                right,
                easel.palette().muted());
        double radius = STONE * 0.75;
        Point2D centre = new Point2D.Double(left - GAP * 0.7 - radius, middle);
        stone(side.other(), centre.getX(), radius);
        easel.draw(Easel.cross(centre, radius * 0.36), side == Side.WHITE ? Color.WHITE : Color.BLACK, Easel.pen(2.6));
        return centre.getX() - radius;
    }

    private void hand(int count, double left, double right) {
        double last = words(
                        easel.language().text("diagram.inHand", count),
                        right,
                        easel.palette().text())
                - GAP
                - STONE;
        double room = last - left - STONE;
        if (room < 0) return;
        int shown = Math.min(count, 1 + (int) (room / 7));
        double step = Math.min(STONE * 1.15, room / Math.max(1, shown - 1));
        for (int i = shown - 1; i >= 0; i--) stone(side, last - i * step, STONE);
    }

    /** Writes up to a right edge and returns the left one. */
    private double words(String text, double right, Color colour) {
        Lettering words = Lettering.of(text, false);
        double left = right - words.width(size);
        easel.fill(words.from(left, middle, size), colour);
        return left;
    }

    private void stone(Side owner, double x, double radius) {
        Point2D centre = new Point2D.Double(x, middle);
        // Without a rim, black stones would merge with each other and with a dark window.
        if (owner == Side.BLACK)
            easel.fill(Easel.disc(centre, radius + 1.8), easel.mono() ? Color.WHITE : new Color(0x9BA1AC));
        Stones.paint(easel, Stone.of(owner), centre, radius);
    }
}
