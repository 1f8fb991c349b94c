package org.sanwu.analysis.endgames.blocks;

import java.util.EnumMap;
import java.util.Map;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Rules;

/** Decides which rules share their tables. */
public final class TableRules {
    private TableRules() {}

    /** The rules without the options that change no table, or only a few, which the ids of those then put back. */
    public static Rules of(Rules rules) {
        Map<Option, String> kept = new EnumMap<>(rules.options());
        kept.keySet().removeIf(option -> !changesEveryTable(option));
        return Rules.of(rules.game(), kept);
    }

    // No default: a new option must not compile until someone has decided.
    private static boolean changesEveryTable(Option option) {
        return switch (option) {
            case DIAGONALS, FLYING, REFORM_BAN -> true;
            case FIRST_SLIDE, GREY, FULL_BOARD, STONES -> false;
        };
    }
}
