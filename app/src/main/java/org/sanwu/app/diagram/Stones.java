package org.sanwu.app.diagram;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import org.sanwu.analysis.rules.Stone;

/** Paints single stones. Live ones are round and glossy; a grey one is flat, smaller and crossed out. */
final class Stones {
    private static final float RADIUS = 100;
    /** The shadows of the small stones in a hand cannot be seen, and would be a third of a diagram's shapes. */
    private static final double LEAST_WITH_SHADOW = 25;

    private static final Point2D CENTRE = new Point2D.Double();
    private static final Paint WHITE = gloss(0xFFFFFF, 0xF6F4EE, 0xCBC7BC);
    private static final Paint BLACK = gloss(0x6B717C, 0x2B2E35, 0x0E0F12);
    private static final Color SHADOW = new Color(30, 18, 0, 20);

    private Stones() {}

    private static Paint gloss(int light, int body, int rim) {
        Color[] colours = {new Color(light), new Color(body), new Color(rim)};
        return new RadialGradientPaint(-34, -40, 1.55f * RADIUS, new float[] {0, 0.45f, 1}, colours);
    }

    static void paint(Easel easel, Stone stone, Point2D centre, double radius) {
        if (stone == Stone.NONE) return;
        // Every stone is drawn at the origin, so that a vector file needs each gradient only once.
        Graphics2D g = easel.g();
        AffineTransform before = g.getTransform();
        g.translate(centre.getX(), centre.getY());
        g.scale(radius / RADIUS, radius / RADIUS);
        if (stone == Stone.GREY) grey(easel);
        else if (easel.mono()) flat(easel, stone, Math.max(8, 400 / radius));
        else shaded(easel, stone, radius < LEAST_WITH_SHADOW ? 0 : 4);
        g.setTransform(before);
    }

    private static void shaded(Easel easel, Stone stone, int shadowLayers) {
        for (int layer = 0; layer < shadowLayers; layer++) {
            easel.fill(Easel.disc(Easel.moved(CENTRE, 2 + layer, 5 + 1.5 * layer), 98 + 2.5 * layer), SHADOW);
        }
        Shape disc = Easel.disc(CENTRE, RADIUS);
        easel.fill(disc, stone == Stone.WHITE ? WHITE : BLACK);
        if (stone == Stone.WHITE) easel.draw(disc, new Color(70, 55, 30, 110), Easel.pen(2.2 * easel.zoom()));
    }

    private static void flat(Easel easel, Stone stone, double rim) {
        Shape disc = Easel.disc(CENTRE, RADIUS - rim / 2);
        easel.fill(disc, stone == Stone.WHITE ? Color.WHITE : Color.BLACK);
        easel.draw(disc, Color.BLACK, Easel.pen(rim));
    }

    private static void grey(Easel easel) {
        Shape tile = new RoundRectangle2D.Double(-74, -74, 148, 148, 64, 64);
        easel.fill(tile, easel.mono() ? Color.WHITE : new Color(0x8D939C));
        if (easel.mono()) {
            Path2D hatching = new Path2D.Double();
            for (int shift = -90; shift <= 90; shift += 36) {
                double reach = Math.min(72 - Math.abs(shift) / 2.0, 64);
                hatching.moveTo(shift / 2.0 - reach, shift / 2.0 + reach);
                hatching.lineTo(shift / 2.0 + reach, shift / 2.0 - reach);
            }
            easel.draw(hatching, Color.BLACK, Easel.pen(7));
        } else {
            easel.draw(Easel.cross(CENTRE, 30), new Color(0xE9EBEE), Easel.pen(12));
        }
        easel.draw(tile, easel.mono() ? Color.BLACK : new Color(0x5F656E), Easel.pen(easel.mono() ? 8 : 5));
    }
}
