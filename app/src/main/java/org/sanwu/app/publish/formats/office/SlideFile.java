package org.sanwu.app.publish.formats.office;

import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.sl.usermodel.PictureData.PictureType;
import org.apache.poi.sl.usermodel.Placeholder;
import org.apache.poi.sl.usermodel.TextParagraph.TextAlign;
import org.apache.poi.xslf.usermodel.SlideLayout;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xslf.usermodel.XSLFPictureData;
import org.apache.poi.xslf.usermodel.XSLFPictureShape;
import org.apache.poi.xslf.usermodel.XSLFRelation;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.apache.poi.xslf.usermodel.XSLFTextBox;
import org.apache.poi.xslf.usermodel.XSLFTextShape;
import org.openxmlformats.schemas.presentationml.x2006.main.CTPicture;
import org.openxmlformats.schemas.presentationml.x2006.main.CTShape;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.publish.Html;
import org.sanwu.app.publish.outline.Block;
import org.sanwu.app.publish.outline.Block.Heading;
import org.sanwu.app.publish.outline.Block.Panel;
import org.sanwu.app.publish.outline.Outline;

/** Sets an outline as PowerPoint slides, with the text in placeholders and the diagram beside it. Lengths are in points. */
public final class SlideFile {
    private static final Rectangle2D TEXT = new Rectangle2D.Double(40, 92, 490, 420);
    private static final Rectangle2D FIGURE = new Rectangle2D.Double(560, 88, 360, 436);
    private static final Rectangle2D BLURB = new Rectangle2D.Double(90, 365, 780, 110);
    private static final double BLURB_SIZE = 24;
    private static final double CAPTION_SIZE = 14;
    /** As many as a full HD screen gives a diagram. */
    private static final int PIXELS = 720;

    private final XMLSlideShow show;
    private final Outline outline;
    private final SlideMaster master;
    private final SlideText text;
    private final Drawings drawings;
    private String heading;

    private SlideFile(XMLSlideShow show, Outline outline, Drawings drawings) {
        this.show = show;
        this.outline = outline;
        master = new SlideMaster(show, outline.edition());
        text = new SlideText(outline.edition());
        this.drawings = drawings;
        heading = outline.title();
    }

    public static byte[] of(Outline outline, Monitor monitor) {
        List<Drawing.Order> orders = outline.blocks().stream()
                .flatMap(block -> block instanceof Panel panel ? Stream.of(order(panel)) : Stream.empty())
                .toList();
        Drawings drawings = new Drawings(orders, outline.edition().painter(), monitor);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (XMLSlideShow show = new XMLSlideShow()) {
            new SlideFile(show, outline, drawings).set(monitor);
            show.getProperties().getCoreProperties().setTitle(Html.printable(outline.title()));
            show.getProperties().getCoreProperties().setCreator("Sanwu");
            show.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static Drawing.Order order(Panel panel) {
        return new Drawing.Order(panel.diagram(), (int) FIGURE.getWidth(), PIXELS);
    }

    private void set(Monitor monitor) {
        front();
        for (Block block : outline.blocks()) {
            monitor.throwIfCancelled();
            if (block instanceof Heading next) {
                heading = next.title();
                if (next.isListed()) divider(next.numberedTitle(), outline.title());
            } else if (block instanceof Block.Notes notes) {
                notes(notes);
            } else {
                panel((Panel) block);
            }
        }
    }

    /** A description of a line or two stands on the title slide, and a longer one on slides of its own. */
    private void front() {
        XSLFSlide cover = divider(outline.title(), outline.kind());
        List<Line> description = MarkupLines.of(outline.description(), 0);
        if (description.isEmpty()) return;
        if (SlideText.height(description, BLURB_SIZE, BLURB.getWidth()) <= BLURB.getHeight()) {
            XSLFTextBox box = cover.createTextBox();
            box.setAnchor(BLURB);
            text.write(box, new SlideText.Page(description, BLURB_SIZE));
            return;
        }
        for (SlideText.Page page : text.pages(description, SlideMaster.BODY))
            textSlide(outline.title(), page, SlideMaster.BODY);
    }

    private void notes(Block.Notes notes) {
        List<XSLFSlide> slides = show.getSlides();
        for (XSLFTextShape shape :
                show.getNotesSlide(slides.get(slides.size() - 1)).getPlaceholders()) {
            if (shape.getTextType() == Placeholder.BODY)
                shape.setText(
                        MarkupLines.of(notes.text()).stream().map(Line::text).collect(Collectors.joining("\n")));
        }
    }

    private XSLFSlide divider(String title, String subtitle) {
        XSLFSlide slide = master.newSlide(SlideLayout.TITLE);
        text.title(slide.getPlaceholder(0), title, SlideMaster.COVER_SIZE);
        text.title(slide.getPlaceholder(1), subtitle, SlideMaster.TITLE_SIZE);
        return slide;
    }

    private XSLFSlide slide(String title, SlideLayout layout) {
        XSLFSlide slide = master.newSlide(layout);
        text.title(slide.getPlaceholder(0), title, SlideMaster.TITLE_SIZE);
        return slide;
    }

    /** Text that does not fit one slide goes on beside the same diagram on the next. */
    private void panel(Panel panel) {

        String title = panel.kind() == Panel.Kind.PICTURE ? heading : panel.label();
        List<Line> caption = MarkupLines.of(panel.caption(), 0);
        List<Line> lines = new ArrayList<>(MarkupLines.of(panel.text()));
        if (lines.isEmpty() || SlideText.height(caption, CAPTION_SIZE, FIGURE.getWidth()) > FIGURE.getHeight() / 5) {
            lines.addAll(caption);
            caption = List.of();
        }
        if (lines.isEmpty())
            figure(slide(title, SlideLayout.TITLE_ONLY), panel, caption, SlideMaster.BODY.getCenterX());
        for (SlideText.Page page : text.pages(lines, TEXT))
            figure(textSlide(title, page, TEXT), panel, caption, FIGURE.getCenterX());
    }

    private XSLFSlide textSlide(String title, SlideText.Page page, Rectangle2D box) {
        XSLFSlide slide = slide(title, SlideLayout.TITLE_AND_CONTENT);
        XSLFTextShape body = slide.getPlaceholder(1);
        // Without a place of its own, POI would move the placeholder of the master.
        ((CTShape) body.getXmlObject()).getSpPr().addNewXfrm();
        body.setAnchor(box);
        text.write(body, page);
        return slide;
    }

    /** Begun from the SVG, since POI would decode a whole PNG only to learn its size. */
    private XSLFPictureShape picture(XSLFSlide slide, Drawing drawing) {
        XSLFPictureData svg = show.addPicture(drawing.svg(), PictureType.SVG);
        XSLFPictureShape picture = slide.createPicture(svg);
        picture.setSvgImage(svg);
        String png = slide.addRelation(null, XSLFRelation.IMAGES, show.addPicture(drawing.png(), PictureType.PNG))
                .getRelationship()
                .getId();
        ((CTPicture) picture.getXmlObject()).getBlipFill().getBlip().setEmbed(png);
        return picture;
    }

    private void figure(XSLFSlide slide, Panel panel, List<Line> caption, double middle) {
        double below = Math.max(2.8 * CAPTION_SIZE, SlideText.height(caption, CAPTION_SIZE, FIGURE.getWidth()));
        double aspect = outline.edition().painter().height(panel.diagram(), 1);
        double width = Math.min(FIGURE.getWidth(), (FIGURE.getHeight() - below) / aspect);
        Drawing drawing = drawings.take(order(panel));
        XSLFPictureShape picture = picture(slide, drawing);
        picture.setAnchor(new Rectangle2D.Double(middle - width / 2, FIGURE.getY(), width, width * aspect));
        ((CTPicture) picture.getXmlObject()).getNvPicPr().getCNvPr().setDescr(Drawing.description(panel));
        if (caption.isEmpty()) return;
        XSLFTextBox box = slide.createTextBox();
        box.setAnchor(new Rectangle2D.Double(FIGURE.getX(), FIGURE.getY() + width * aspect, FIGURE.getWidth(), below));
        text.write(box, new SlideText.Page(caption, CAPTION_SIZE));
        box.getTextParagraphs().forEach(paragraph -> paragraph.setTextAlign(TextAlign.CENTER));
    }
}
