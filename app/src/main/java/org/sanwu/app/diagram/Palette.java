package org.sanwu.app.diagram;

import java.awt.Color;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.text.Tone;

/**
 * The colours of a style. They are not the theme's, because diagrams are also drawn without a window.
 *
 * @param paper what lies behind an exported diagram
 * @param text for words beside the board
 * @param line for whatever is drawn on the wood
 */
public record Palette(
        boolean mono, Color paper, Color text, Color muted, Color accent, Color woodTop, Color woodBottom, Color line) {
    private static final Palette LIGHT = of(0xFFFFFF, 0x23272F, 0x6A707C, 0x2B62C4, 0xF1DDB4, 0xE5C894, 0x5E4829);
    private static final Palette DARK = of(0x1F2227, 0xE4E6EA, 0x9BA1AC, 0x78A6F5, 0xB49A6E, 0x9F8458, 0x33271A);
    private static final Palette PHOTOCOPY = new Palette(
            true, Color.WHITE, Color.BLACK, Color.BLACK, Color.BLACK, Color.WHITE, Color.WHITE, Color.BLACK);

    private static Palette of(int paper, int text, int muted, int accent, int top, int bottom, int line) {
        return new Palette(
                false,
                new Color(paper),
                new Color(text),
                new Color(muted),
                new Color(accent),
                new Color(top),
                new Color(bottom),
                new Color(line));
    }

    public static Palette of(DiagramStyle style) {
        return switch (style) {
            case LIGHT -> LIGHT;
            case DARK -> DARK;
            case PHOTOCOPY -> PHOTOCOPY;
        };
    }

    /** The colour of a hint on the wood. */
    public Color colour(Tone tone) {
        if (mono) return Color.BLACK;
        return new Color(
                switch (tone) {
                    case WIN -> 0x187A43;
                    case DRAW -> 0x566070;
                    case LOSS -> 0xB8362E;
                    case UNKNOWN -> 0x7A52A8;
                    case ACCENT -> 0x2B62C4;
                    case FAULT -> 0xD92D20;
                });
    }

    /** The colour of an author's mark on the wood. */
    public Color colour(Mark.Colour colour) {
        if (mono) return Color.BLACK;
        return new Color(
                switch (colour) {
                    case GREEN -> 0x15803D;
                    case RED -> 0xC92A2A;
                    case BLUE -> 0x1D5FD1;
                    case YELLOW -> 0xF2A60D;
                });
    }

    static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * opacity));
    }
}
