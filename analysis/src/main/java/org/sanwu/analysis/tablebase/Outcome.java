package org.sanwu.analysis.tablebase;

import java.util.Locale;

/** The result with best play for the side to move, from worst to best. */
public enum Outcome {
    LOSS,
    DRAW,
    WIN;

    public Outcome opposite() {
        return switch (this) {
            case LOSS -> WIN;
            case DRAW -> DRAW;
            case WIN -> LOSS;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
