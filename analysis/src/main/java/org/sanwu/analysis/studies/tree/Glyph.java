package org.sanwu.analysis.studies.tree;

import java.util.List;
import java.util.Optional;

/**
 * A judgement on a move or a position. Numbers that Sanwu does not offer are kept all the same.
 *
 * @param nag its numeric annotation glyph in PGN
 */
public record Glyph(int nag) {
    public static final int GREATEST = 255;

    public static final Glyph GOOD = new Glyph(1);
    public static final Glyph MISTAKE = new Glyph(2);
    public static final Glyph BRILLIANT = new Glyph(3);
    public static final Glyph BLUNDER = new Glyph(4);
    public static final Glyph INTERESTING = new Glyph(5);
    public static final Glyph DUBIOUS = new Glyph(6);
    public static final Glyph ONLY_MOVE = new Glyph(7);

    /** The side to move in the position after the move would rather not. */
    public static final Glyph ZUGZWANG = new Glyph(22);

    /** The glyphs that an author chooses from. */
    public static final List<Glyph> OFFERED =
            List.of(GOOD, MISTAKE, BRILLIANT, BLUNDER, INTERESTING, DUBIOUS, ONLY_MOVE, ZUGZWANG);

    public Glyph {
        if (nag < 0 || nag > GREATEST) throw new IllegalArgumentException("glyph " + nag);
    }

    /** The verdict that is written like this, such as {@code !?}. */
    public static Optional<Glyph> verdict(String symbol) {
        return OFFERED.stream()
                .filter(glyph -> glyph.isVerdict() && glyph.symbol().equals(symbol))
                .findFirst();
    }

    /** Whether it is one of the six made of {@code !} and {@code ?}, of which an author gives a move only one. */
    public boolean isVerdict() {
        return nag >= GOOD.nag && nag <= DUBIOUS.nag;
    }

    /** How it is printed; {@code $14} for one without a sign here. */
    public String symbol() {
        return switch (nag) {
            case 1 -> "!";
            case 2 -> "?";
            case 3 -> "!!";
            case 4 -> "??";
            case 5 -> "!?";
            case 6 -> "?!";
            case 7 -> "□";
            case 22, 23 -> "⊙";
            default -> "$" + nag;
        };
    }
}
