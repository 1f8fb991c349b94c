package org.sanwu.app.diagram;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Stone;

/** One stone as an icon, {@code size} unscaled pixels wide. */
public record StoneIcon(Stone stone, int size) implements Icon {
    @Override
    public int getIconWidth() {
        return UIScale.scale(size);
    }

    @Override
    public int getIconHeight() {
        return getIconWidth();
    }

    @Override
    public void paintIcon(@Nullable Component owner, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        double side = getIconWidth();
        if (stone != Stone.GREY) {
            // A rim sets each colour off from the theme that resembles it.
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setColor(new Color(0x8D939C));
            g.fill(new Ellipse2D.Double(x + 0.2, y + 0.2, side - 0.4, side - 0.4));
        }
        DiagramPainter.onScreen().paint(g, stone, new Rectangle2D.Double(x + 1, y + 1, side - 2, side - 2));
        g.dispose();
    }
}
