package org.sanwu.app.publish.formats.office;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.publish.outline.Block;

/** A diagram as Office embeds it: SVG, which stays sharp at any size, and a PNG for programs that do not show that. */
@SuppressWarnings("ArrayRecordComponent") // The bytes go straight into one file, and are never compared.
record Drawing(byte[] svg, byte[] png) {
    /** How a diagram is to be drawn: this wide in CSS pixels, by which its lettering is sized, and this wide as a PNG. */
    record Order(Diagram diagram, int width, int pixels) {}

    static Drawing of(Order order, DiagramPainter painter) {
        return new Drawing(
                painter.svg(order.diagram(), order.width()).getBytes(StandardCharsets.UTF_8), png(order, painter));
    }

    private static byte[] png(Order order, DiagramPainter painter) {
        BufferedImage image = new BufferedImage(
                order.pixels(),
                (int) Math.round(painter.height(order.diagram(), order.pixels())),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, image.getWidth(), image.getHeight());
        double scale = (double) order.pixels() / order.width();
        g.scale(scale, scale);
        painter.paint(
                g,
                order.diagram(),
                new Rectangle2D.Double(0, 0, order.width(), painter.height(order.diagram(), order.width())));
        g.dispose();
        return encoded(image);
    }

    /** Painting is quickest into ints and encoding from bytes; the lightest compression costs a sixth more room. */
    private static byte[] encoded(BufferedImage painted) {
        BufferedImage image = new BufferedImage(painted.getWidth(), painted.getHeight(), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D g = image.createGraphics();
        g.drawImage(painted, 0, 0, null);
        g.dispose();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ImageWriteParam light = writer.getDefaultWriteParam();
        light.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        light.setCompressionQuality(0.8f);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), light);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    /** What a screen reader says of the picture. */
    static String description(Block.Panel panel) {
        String caption =
                MarkupLines.of(panel.caption(), 0).stream().map(Line::text).collect(Collectors.joining(" "));
        return caption.isBlank() ? panel.place().position().toString() : caption;
    }
}
