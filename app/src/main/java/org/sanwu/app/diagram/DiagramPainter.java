package org.sanwu.app.diagram;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.app.text.Language;
import org.sanwu.app.text.Text;

/** The one painter, for screen, thumbnails and every export. It needs no display, and any thread may use it. */
public record DiagramPainter(DiagramStyle style, Language language) {
    /** The painter for the window's theme and language. */
    public static DiagramPainter onScreen() {
        return new DiagramPainter(FlatLaf.isLafDark() ? DiagramStyle.DARK : DiagramStyle.LIGHT, Text.language());
    }

    /** How high the diagram is at this width. */
    public double height(Diagram diagram, double width) {
        return new Geometry(diagram).height() * width / Geometry.WIDTH;
    }

    /** From the units of the diagram's {@link Geometry} to the largest picture that is centred in these bounds. */
    public static AffineTransform fit(Diagram diagram, Rectangle2D bounds) {
        double height = new Geometry(diagram).height();
        double scale = Math.max(1e-3, Math.min(bounds.getWidth() / Geometry.WIDTH, bounds.getHeight() / height));
        return new AffineTransform(
                scale,
                0,
                0,
                scale,
                bounds.getCenterX() - scale * Geometry.WIDTH / 2,
                bounds.getCenterY() - scale * height / 2);
    }

    /** Paints the diagram as large as fits, with nothing behind it. */
    public void paint(Graphics2D graphics, Diagram diagram, Rectangle2D bounds) {
        paint(graphics, diagram, bounds, Layer.values());
    }

    void paint(Graphics2D graphics, Diagram diagram, Rectangle2D bounds, Layer... layers) {
        Easel easel = easel(graphics, diagram, bounds);
        for (Layer layer : layers) layer.paint(easel);
        easel.g().dispose();
    }

    /** Paints one stone that fills these bounds, such as a stone being dragged or the face of a button. */
    public void paint(Graphics2D graphics, Stone stone, Rectangle2D bounds) {
        Easel easel = easel(graphics, Diagram.of(Setup.empty(Game.WUFU.rules())).bare(), bounds);
        double radius = Geometry.WIDTH / 2;
        Stones.paint(easel, stone, new Point2D.Double(radius, radius), radius);
        easel.g().dispose();
    }

    private Easel easel(Graphics2D graphics, Diagram diagram, Rectangle2D bounds) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        AffineTransform fit = fit(diagram, bounds);
        g.transform(fit);
        double zoom = Math.max(1, Math.min(1.45, 0.46 / fit.getScaleX()));
        return new Easel(g, diagram, new Geometry(diagram), Palette.of(style), language, zoom);
    }

    /** The diagram on the style's paper, this many pixels wide. */
    public BufferedImage image(Diagram diagram, int width) {
        int border = diagram.shows(Detail.SIDES) || !diagram.caption().isBlank() ? width / 60 : 0;
        double height = height(diagram, width - 2.0 * border);
        BufferedImage image =
                new BufferedImage(width, (int) Math.ceil(height) + 2 * border, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setColor(Palette.of(style).paper());
        g.fillRect(0, 0, image.getWidth(), image.getHeight());
        paint(g, diagram, new Rectangle2D.Double(border, border, width - 2.0 * border, height));
        g.dispose();
        return image;
    }

    /**
     * The diagram as one {@code svg} element that can stand alone or inside a page. It refers to no font or file, and
     * its view box is in the units of the {@link Geometry}.
     */
    public String svg(Diagram diagram, int width) {
        return SvgWriter.write(this, diagram, width, Layer.values());
    }

    /** The same of one layer, for a page that puts its pictures together itself. */
    public String svg(Diagram diagram, int width, Layer layer) {
        return SvgWriter.write(this, diagram, width, layer);
    }
}
