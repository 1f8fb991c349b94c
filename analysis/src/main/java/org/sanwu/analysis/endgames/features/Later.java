package org.sanwu.analysis.endgames.features;

import java.util.Locale;

/** Some position that play leads to meets a condition, in which {@code own} is that position's mover. */
public record Later(Kind kind, Condition inside) implements Condition {
    /** Which positions are tried. */
    public enum Kind {
        /** Those after each legal move. */
        NEXT,
        /** Those after each quickest win, longest defence or drawing move. */
        BEST,
        /** Those of the best line with the same side to move. A draw has no best line. */
        LINE;

        /** The name in a query. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Override
    public boolean test(Features position) {
        return position.leadsTo(this);
    }

    @Override
    public Field.Source cost() {
        return inside.cost().or(kind == Kind.LINE ? Field.Source.LINE : Field.Source.MOVES);
    }

    @Override
    public String toString() {
        return kind + ":(" + inside + ")";
    }
}
