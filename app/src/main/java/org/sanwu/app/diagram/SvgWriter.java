package org.sanwu.app.diagram;

import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.DefaultExtensionHandler;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGIDGenerator;
import org.apache.batik.svggen.SVGPaintDescriptor;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Lets the painter paint into Batik, and teaches that the stones' radial gradients. */
final class SvgWriter extends DefaultExtensionHandler {
    private static final String SVG = "http://www.w3.org/2000/svg";

    private final Map<Paint, SVGPaintDescriptor> gradients = new HashMap<>();

    private SvgWriter() {}

    static String write(DiagramPainter painter, Diagram diagram, int width, Layer... layers) {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
            context.setComment(null);
            context.setPrecision(3);
            context.setExtensionHandler(new SvgWriter());
            context.setIDGenerator(new Names(painter.style() + " " + width + " " + diagram.setup()));
            SVGGraphics2D g = new SVGGraphics2D(context, true);
            double height = new Geometry(diagram).height();
            if (painter.style() == DiagramStyle.DARK) {
                g.setColor(Palette.of(painter.style()).paper());
                g.fill(new Rectangle2D.Double(0, 0, Geometry.WIDTH, height));
            }
            // The painter sizes its lettering by the bounds, so it must see the real ones.
            g.scale(Geometry.WIDTH / width, Geometry.WIDTH / width);
            painter.paint(g, diagram, new Rectangle2D.Double(0, 0, width, painter.height(diagram, width)), layers);
            Element root = g.getRoot();
            root.setAttribute("width", String.valueOf(width));
            root.setAttribute("height", String.valueOf(Math.round(painter.height(diagram, width))));
            root.setAttribute("viewBox", "0 0 " + Math.round(Geometry.WIDTH) + " " + Math.round(height));
            StringWriter text = new StringWriter();
            g.stream(root, text, false, false);
            // Batik's DOCTYPE names a remote DTD, which a parser would fetch.
            return text.toString().substring(text.toString().indexOf("<svg")).replace("\r\n", "\n");
        } catch (ParserConfigurationException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public @Nullable SVGPaintDescriptor handlePaint(Paint paint, SVGGeneratorContext context) {
        if (!(paint instanceof RadialGradientPaint radial)) return null;
        return gradients.computeIfAbsent(paint, unused -> define(radial, context));
    }

    private static SVGPaintDescriptor define(RadialGradientPaint paint, SVGGeneratorContext context) {
        Element gradient = context.getDOMFactory().createElementNS(SVG, "radialGradient");
        String id = context.getIDGenerator().generateID("stone");
        gradient.setAttribute("id", id);
        gradient.setAttribute("gradientUnits", "userSpaceOnUse");
        gradient.setAttribute("cx", context.doubleString(paint.getCenterPoint().getX()));
        gradient.setAttribute("cy", context.doubleString(paint.getCenterPoint().getY()));
        gradient.setAttribute("r", context.doubleString(paint.getRadius()));
        for (int i = 0; i < paint.getFractions().length; i++) {
            Element stop = context.getDOMFactory().createElementNS(SVG, "stop");
            stop.setAttribute("offset", context.doubleString(paint.getFractions()[i]));
            stop.setAttribute("stop-color", "#%06x".formatted(paint.getColors()[i].getRGB() & 0xFFFFFF));
            gradient.appendChild(stop);
        }
        return new SVGPaintDescriptor("url(#" + id + ")", "1", gradient);
    }

    /** Ids that differ between diagrams, as several may share a page. */
    private static final class Names extends SVGIDGenerator {
        private final String suffix;

        Names(String subject) {
            suffix = "-" + Integer.toHexString(subject.hashCode());
        }

        @Override
        public String generateID(String prefix) {
            return super.generateID(prefix) + suffix;
        }
    }
}
