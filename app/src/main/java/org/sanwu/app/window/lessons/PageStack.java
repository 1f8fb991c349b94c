package org.sanwu.app.window.lessons;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Look;
import org.sanwu.app.window.shell.look.Widgets;

/** The pages of a PDF one under another. Only those in view are drawn, and each stays until its new version is ready. */
final class PageStack {
    private static final int GAP = 12;
    private static final int MOST_KEPT = 8;

    private final Lane drawing;
    private final Canvas canvas = new Canvas();
    private final JScrollPane scroll = Widgets.scroll(canvas);
    private final Map<Integer, Drawn> drawn = new LinkedHashMap<>();
    private Pages pages = Pages.NONE;

    private record Drawn(Pages from, BufferedImage image) {}

    /** A PDF with what is needed to lay it out. Make it in a job. */
    @SuppressWarnings("ArrayRecordComponent") // Two PDFs count as the same only if they are one.
    record Pages(byte[] pdf, int count, double aspect, List<Integer> sectionStarts) {
        static final Pages NONE = new Pages(new byte[0], 0, 1, List.of());

        static Pages of(byte[] pdf) {
            try (PDDocument document = Loader.loadPDF(pdf)) {
                List<Integer> starts = new ArrayList<>();
                PDDocumentOutline outline = document.getDocumentCatalog().getDocumentOutline();
                if (outline != null) {
                    for (PDOutlineItem item : outline.children())
                        starts.add(document.getPages().indexOf(item.findDestinationPage(document)));
                }
                PDRectangle size = document.getPage(0).getMediaBox();
                return new Pages(pdf, document.getNumberOfPages(), size.getHeight() / size.getWidth(), starts);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private BufferedImage draw(int page, int pixels) {
            try (PDDocument document = Loader.loadPDF(pdf)) {
                return new PDFRenderer(document)
                        .renderImage(
                                page,
                                (pixels + 0.5f)
                                        / document.getPage(page).getMediaBox().getWidth());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    PageStack(Jobs jobs) {
        drawing = jobs.inOrder();
        canvas.setName("handoutPreview");
        scroll.setBorder(Widgets.rule(1, 0, 1, 0));
        scroll.setVerticalScrollBarPolicy(ScrollPaneConstants.VERTICAL_SCROLLBAR_ALWAYS);
        Widgets.onResize(scroll.getViewport(), canvas::revalidate);
    }

    JComponent component() {
        return scroll;
    }

    void show(Pages next) {
        pages = next;
        drawn.keySet().removeIf(page -> page >= next.count);
        canvas.revalidate();
        canvas.repaint();
    }

    /** Scrolls to the page on which the section with this number begins. */
    void turnTo(int section) {
        if (section <= pages.sectionStarts.size())
            scroll.getVerticalScrollBar().setValue(placeOf(pages.sectionStarts.get(section - 1)).y - GAP);
    }

    private Rectangle placeOf(int page) {
        int width = Math.max(1, scroll.getViewport().getWidth() - 2 * GAP);
        int height = (int) (width * pages.aspect);
        return new Rectangle(GAP, GAP + page * (height + GAP), width, height);
    }

    private void draw(int page, int pixels) {
        Pages from = pages;
        drawing.run(monitor -> from.draw(page, pixels)).onDone(image -> {
            drawn.remove(page);
            drawn.put(page, new Drawn(from, image));
            if (drawn.size() > MOST_KEPT)
                drawn.keySet().stream()
                        .filter(old -> !placeOf(old).intersects(canvas.getVisibleRect()))
                        .findFirst()
                        .ifPresent(drawn::remove);
            canvas.repaint();
        });
    }

    private final class Canvas extends JComponent {
        @Override
        public Dimension getPreferredSize() {
            return new Dimension(1, placeOf(pages.count).y);
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D g = (Graphics2D) graphics;
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            g.setColor(Look.line());
            g.fill(g.getClipBounds());
            for (int page = 0; page < pages.count; page++) {
                Rectangle place = placeOf(page);
                if (!place.intersects(g.getClipBounds())) continue;
                // Drawn at twice the size and scaled down, small type is easier to read.
                int pixels = (int) (place.width * Math.max(2, g.getTransform().getScaleX()));
                Drawn known = drawn.get(page);
                g.setColor(Color.WHITE);
                g.fill(place);
                if (known != null) g.drawImage(known.image(), place.x, place.y, place.width, place.height, null);
                boolean current = known != null
                        && known.from().equals(pages)
                        && known.image().getWidth() == pixels;
                if (!current && !drawing.isBusy()) draw(page, pixels);
            }
        }
    }
}
