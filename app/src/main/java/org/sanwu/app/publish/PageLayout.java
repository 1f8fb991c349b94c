package org.sanwu.app.publish;

import java.util.Locale;
import java.util.Set;

/**
 * How diagrams stand on paper. Lengths are in millimetres.
 *
 * @param perRow the most diagrams side by side
 */
public record PageLayout(Paper paper, int perRow, Size size) {
    public static final int MOST_PER_ROW = 3;

    /** At each edge of a page. The page number stands in the one at the foot. */
    public static final double MARGIN = 18;
    /** Between the columns of a row. */
    public static final double GAP = 5;

    private static final Set<String> LETTER_COUNTRIES = Set.of("US", "CA", "MX", "PH");

    public enum Paper {
        A4(210, 297),
        LETTER(215.9, 279.4);

        private final double width;
        private final double height;

        Paper(double width, double height) {
            this.width = width;
            this.height = height;
        }

        /** The size that is usual where the user lives. */
        public static Paper local() {
            return LETTER_COUNTRIES.contains(Locale.getDefault().getCountry()) ? LETTER : A4;
        }

        public double width() {
            return width;
        }

        public double height() {
            return height;
        }
    }

    public enum Size {
        SMALL(35),
        MEDIUM(44),
        LARGE(78);

        private final double width;

        Size(double width) {
            this.width = width;
        }
    }

    /** Three diagrams in a row; on a worksheet two, which makes six to a page. */
    public static PageLayout usual(boolean worksheet) {
        return new PageLayout(Paper.A4, worksheet ? 2 : MOST_PER_ROW, Size.MEDIUM);
    }

    public double textWidth() {
        return paper.width - 2 * MARGIN;
    }

    public double textHeight() {
        return paper.height - 2 * MARGIN;
    }

    public double columnWidth(int columns) {
        return (textWidth() - GAP * (columns - 1)) / columns;
    }

    /** The size asked for, as far as a column has room for it. */
    public double diagramWidth(int columns) {
        return Math.min(size.width, columnWidth(columns) - GAP);
    }
}
