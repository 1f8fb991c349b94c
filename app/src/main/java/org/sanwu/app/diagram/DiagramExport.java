package org.sanwu.app.diagram;

import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.sanwu.analysis.work.AtomicFile;

/** Sends a diagram to a file or to the clipboard. */
public final class DiagramExport {
    public static final int LEAST_WIDTH = 32;
    public static final int MOST_WIDTH = 10_000;

    private DiagramExport() {}

    /** Writes SVG or PNG, as the name ends. A failure leaves any earlier file whole. */
    public static void write(DiagramPainter painter, Diagram diagram, int width, Path file) {
        if (width < LEAST_WIDTH || width > MOST_WIDTH)
            throw DiagramFault.WIDTH.exception(width, LEAST_WIDTH, MOST_WIDTH);
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".svg")) {
            AtomicFile.write(file, painter.svg(diagram, width));
        } else if (name.endsWith(".png")) {
            BufferedImage image = painter.image(diagram, width);
            AtomicFile.write(file, out -> {
                try (MemoryCacheImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                    ImageIO.write(image, "png", stream);
                }
            });
        } else {
            throw DiagramFault.UNKNOWN_FORMAT.exception(file);
        }
    }

    /** Puts a picture, such as {@link DiagramPainter#image}, on the system's clipboard. */
    public static void copy(Image image) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new Picture(image), null);
    }

    private record Picture(Image image) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.imageFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return DataFlavor.imageFlavor.equals(flavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(flavor)) throw new UnsupportedFlavorException(flavor);
            return image;
        }
    }
}
