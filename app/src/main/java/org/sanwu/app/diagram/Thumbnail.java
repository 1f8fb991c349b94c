package org.sanwu.app.diagram;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/** A diagram as an icon in the window's theme. It keeps its pixels, so a grid of them scrolls smoothly. */
public final class Thumbnail implements Icon {
    private final Diagram diagram;
    private final int width;
    private final DiagramCache cache = new DiagramCache();

    /** The bare square board, {@code size} unscaled pixels wide. */
    public Thumbnail(Diagram diagram, int size) {
        this(size, diagram.bare());
    }

    private Thumbnail(int width, Diagram diagram) {
        this.diagram = diagram;
        this.width = width;
    }

    /** The diagram with all its details. */
    public static Thumbnail whole(Diagram diagram, int width) {
        return new Thumbnail(width, diagram);
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(width);
    }

    @Override
    public int getIconHeight() {
        return (int) Math.ceil(DiagramPainter.onScreen().height(diagram, getIconWidth()));
    }

    @Override
    public void paintIcon(@Nullable Component owner, Graphics g, int x, int y) {
        cache.paint(
                (Graphics2D) g,
                DiagramPainter.onScreen(),
                diagram,
                new Rectangle(x, y, getIconWidth(), getIconHeight()));
    }
}
