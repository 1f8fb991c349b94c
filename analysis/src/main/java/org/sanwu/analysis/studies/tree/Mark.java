package org.sanwu.analysis.studies.tree;

import java.util.Arrays;
import java.util.Optional;
import org.sanwu.analysis.board.Point;

/** Something that an author drew on the board. */
public sealed interface Mark {
    /** The four inks, whose initials name them in PGN. */
    enum Colour {
        GREEN,
        RED,
        BLUE,
        YELLOW;

        public char initial() {
            return name().charAt(0);
        }

        /** The colour with this initial, in either case. */
        public static Optional<Colour> of(char initial) {
            return Arrays.stream(values())
                    .filter(colour -> colour.initial() == Character.toUpperCase(initial))
                    .findFirst();
        }
    }

    Colour colour();

    /** Whether the other is of the same kind and on the same points, so that one would hide the other. */
    boolean covers(Mark other);

    record Arrow(Colour colour, Point from, Point to) implements Mark {
        @Override
        public boolean covers(Mark other) {
            return other instanceof Arrow arrow && from.equals(arrow.from) && to.equals(arrow.to);
        }
    }

    record Ring(Colour colour, Point point) implements Mark {
        @Override
        public boolean covers(Mark other) {
            return other instanceof Ring ring && point.equals(ring.point);
        }
    }

    /** A letter or digit on a point. */
    record Letter(Colour colour, Point point, char letter) implements Mark {
        public Letter {
            if (!Character.isLetterOrDigit(letter)) throw new IllegalArgumentException("not a letter: " + letter);
        }

        @Override
        public boolean covers(Mark other) {
            return other instanceof Letter mark && point.equals(mark.point);
        }
    }
}
