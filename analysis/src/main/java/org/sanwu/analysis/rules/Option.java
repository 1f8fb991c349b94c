package org.sanwu.analysis.rules;

import java.util.List;
import java.util.Locale;

/** A rule that players vary, in alphabetical order. */
public enum Option {
    DIAGONALS,
    FIRST_SLIDE,
    FLYING,
    FULL_BOARD,
    GREY,
    REFORM_BAN,
    STONES;

    public List<String> choices() {
        return switch (this) {
            case DIAGONALS, FLYING, GREY -> List.of("on", "off");
            case FIRST_SLIDE -> List.of("second", "first");
            case FULL_BOARD -> List.of("mover-loses", "first-loses", "draw");
            case REFORM_BAN -> List.of("0", "1", "2");
            case STONES -> List.of("9", "10", "11", "12");
        };
    }

    /** The name in a rules name, such as {@code first-slide}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
