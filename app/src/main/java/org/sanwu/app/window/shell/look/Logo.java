package org.sanwu.app.window.shell.look;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.Icon;

/** The program's icon: a line of three on the board. */
public final class Logo {
    private Logo() {}

    public static FlatSVGIcon icon(int size) {
        return new FlatSVGIcon("icons/sanwu.svg", size, size);
    }

    /** For a window's frame and the task bar, smallest first. */
    public static List<Image> images() {
        return IntStream.of(16, 32, 64, 256).<Image>mapToObj(Logo::image).toList();
    }

    private static BufferedImage image(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Icon icon = icon(size);
        Graphics2D g = image.createGraphics();
        g.scale((double) size / icon.getIconWidth(), (double) size / icon.getIconHeight());
        icon.paintIcon(null, g, 0, 0);
        g.dispose();
        return image;
    }
}
