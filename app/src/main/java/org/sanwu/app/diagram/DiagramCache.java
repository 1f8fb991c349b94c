package org.sanwu.app.diagram;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** Keeps the last picture in the screen's own pixels, so that repainting it is a copy and stays sharp at any scale. */
public final class DiagramCache {
    private record Picture(DiagramPainter painter, Diagram diagram, int width, int height, double scale) {}

    private @Nullable Picture kept;
    private @Nullable BufferedImage image;

    public void paint(Graphics2D graphics, DiagramPainter painter, Diagram diagram, Rectangle bounds) {
        if (bounds.isEmpty()) return;
        double scale = Math.abs(graphics.getTransform().getScaleX());
        Picture wanted = new Picture(painter, diagram, bounds.width, bounds.height, scale);
        BufferedImage pixels = image;
        if (pixels == null || !wanted.equals(kept)) {
            pixels = new BufferedImage(
                    (int) Math.ceil(bounds.width * scale),
                    (int) Math.ceil(bounds.height * scale),
                    BufferedImage.TYPE_INT_ARGB_PRE);
            Graphics2D g = pixels.createGraphics();
            g.scale(scale, scale);
            painter.paint(g, diagram, new Rectangle(bounds.getSize()));
            g.dispose();
            image = pixels;
            kept = wanted;
        }
        graphics.drawImage(pixels, new AffineTransform(1 / scale, 0, 0, 1 / scale, bounds.x, bounds.y), null);
    }
}
