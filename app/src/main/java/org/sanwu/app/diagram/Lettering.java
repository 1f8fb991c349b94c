package org.sanwu.app.diagram;

import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.text.AttributedCharacterIterator;
import java.text.AttributedString;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A short text as an outline, which needs no font wherever the diagram ends up. */
record Lettering(Shape outline, double advance) {
    /** The size at which outlines are taken; large, so that hinting does not bend them. */
    static final float EM = 256;

    static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

    private static final double CAP_HEIGHT = 0.727;
    private static final int MOST_KEPT = 1000;
    private static final Map<String, Lettering> KEPT = new ConcurrentHashMap<>();

    static Lettering of(String text, boolean bold) {
        if (text.isEmpty()) return new Lettering(new Path2D.Double(), 0);
        if (KEPT.size() > MOST_KEPT) KEPT.clear();
        return KEPT.computeIfAbsent((bold ? 'b' : 'r') + text, key -> {
            TextLayout layout = new TextLayout(styled(text, bold), CONTEXT);
            return new Lettering(layout.getOutline(null), layout.getAdvance());
        });
    }

    /** The text with a font for each character. */
    static AttributedCharacterIterator styled(String text, boolean bold) {
        AttributedString styled = new AttributedString(text);
        Font latin = Typefaces.latin(bold).deriveFont(EM);
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int character = text.codePointAt(i);
            Font font = latin.canDisplay(character)
                    ? latin
                    : Typefaces.chinese(bold).deriveFont(EM);
            styled.addAttribute(TextAttribute.FONT, font, i, i + Character.charCount(character));
        }
        return styled.getIterator();
    }

    double width(double size) {
        return advance * size / EM;
    }

    /** The outline from this left edge, with its capitals centred on this height. */
    Shape from(double left, double middle, double size) {
        AffineTransform place = AffineTransform.getTranslateInstance(left, middle + size * CAP_HEIGHT / 2);
        place.scale(size / EM, size / EM);
        return place.createTransformedShape(outline);
    }

    Shape centred(Point2D centre, double size) {
        return from(centre.getX() - width(size) / 2, centre.getY(), size);
    }
}
