package org.sanwu.analysis.rules;

import java.util.Locale;
import java.util.Map;

/** The three games and what no option can change about them. */
public enum Game {
    CHENGSAN,
    WUFU,
    MORRIS;

    /** The rules with every option at its default. */
    public Rules rules() {
        return Rules.of(this, Map.of());
    }

    /** The options that this game has, with their default values. */
    public Map<Option, String> defaults() {
        return switch (this) {
            case CHENGSAN -> ringOptions("on", "second", "off", "on", "12");
            case MORRIS -> ringOptions("off", "first", "on", "off", "9");
            case WUFU -> Map.of(Option.REFORM_BAN, "2");
        };
    }

    private static Map<Option, String> ringOptions(
            String diagonals, String firstSlide, String flying, String grey, String stones) {
        return Map.of(
                Option.DIAGONALS,
                diagonals,
                Option.FIRST_SLIDE,
                firstSlide,
                Option.FLYING,
                flying,
                Option.FULL_BOARD,
                "mover-loses",
                Option.GREY,
                grey,
                Option.STONES,
                stones);
    }

    /** The name in a rules name, such as {@code chengsan}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
