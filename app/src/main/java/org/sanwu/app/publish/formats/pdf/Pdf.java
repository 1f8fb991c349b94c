package org.sanwu.app.publish.formats.pdf;

import com.openhtmltopdf.outputdevice.helper.ExternalResourceControlPriority;
import com.openhtmltopdf.pdfboxout.PdfBoxRenderer;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import com.openhtmltopdf.render.DefaultObjectDrawerFactory;
import com.openhtmltopdf.util.XRLog;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.DiagramPainter;
import org.sanwu.app.publish.outline.Outline;

/** Prints an outline as a PDF with vector diagrams and selectable text. It needs no display. */
public final class Pdf {
    /** Held, since a logger that nobody holds forgets its level. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("org.apache");

    static {
        System.setProperty("slf4j.internal.verbosity", "ERROR");
        XRLog.setLoggingEnabled(false);
        LIBRARY_LOG.setLevel(Level.SEVERE);
    }

    private Pdf() {}

    public static byte[] of(Outline outline, Monitor monitor) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PDDocument document = new PDDocument()) {
            PdfFonts fonts = new PdfFonts(document);
            Sheets sheets = Handout.of(
                    outline,
                    trial -> heights(builder(trial, trial.endlessDocument(), fonts, monitor)
                            .usePDDocument(document)));
            monitor.throwIfCancelled();
            builder(sheets, sheets.document(outline.title()), fonts, monitor)
                    .usePDDocument(document)
                    .toStream(bytes)
                    .run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        monitor.throwIfCancelled();
        return bytes.toByteArray();
    }

    private static PdfRendererBuilder builder(Sheets sheets, String html, PdfFonts fonts, Monitor monitor) {
        PdfRendererBuilder builder = new PdfRendererBuilder();
        fonts.addTo(builder);
        return builder.withHtmlContent(html, null)
                .useExternalResourceAccessControl(
                        (uri, type) -> false, ExternalResourceControlPriority.RUN_BEFORE_RESOLVING_URI)
                .addDOMMutator(document ->
                        TextSpans.wrap(document.getElementsByTagName("body").item(0)))
                .useObjectDrawerFactory(drawers(sheets, monitor))
                .withProducer("Sanwu");
    }

    /** Lays a document out without painting it, and measures the children of its body in millimetres. */
    private static List<Double> heights(PdfRendererBuilder builder) {
        try (PdfBoxRenderer renderer = builder.buildPdfRenderer()) {
            renderer.layout();
            double dotsPerMillimetre = renderer.getDotsPerPoint() * 72 / 25.4;
            return renderer.getRootBox().getChild(0).getChildren().stream()
                    .map(box -> box.getHeight() / dotsPerMillimetre)
                    .toList();
        }
    }

    private static DefaultObjectDrawerFactory drawers(Sheets sheets, Monitor monitor) {
        DiagramPainter painter = sheets.edition().painter();
        List<Diagram> diagrams = sheets.diagrams();
        DefaultObjectDrawerFactory drawers = new DefaultObjectDrawerFactory();
        drawers.registerDrawer(Sheets.DIAGRAM, (element, x, y, width, height, device, context, dotsPerPixel) -> {
            monitor.throwIfCancelled();
            int index = Integer.parseInt(element.getAttribute("data-index"));
            Rectangle2D bounds = new Rectangle2D.Double(0, 0, width / dotsPerPixel, height / dotsPerPixel);
            device.drawWithGraphics(
                    (float) x,
                    (float) y,
                    (float) bounds.getWidth(),
                    (float) bounds.getHeight(),
                    g -> painter.paint(g, diagrams.get(index), bounds));
            // Judging the answers and laying out the text were about half of the work.
            monitor.progress(0.5 + 0.5 * (index + 1) / diagrams.size());
            return Map.of();
        });
        return drawers;
    }
}
