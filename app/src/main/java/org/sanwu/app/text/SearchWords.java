package org.sanwu.app.text;

import java.util.List;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.values.Proof;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.theory.BoardMap;

/** Words for what searches find, shared by the command and the page. */
public final class SearchWords {
    private static final int TABLES_LISTED = 4;

    private SearchWords() {}

    /** One value of a field; of a set, one member. */
    public static String value(Field field, int value) {
        if (value == Field.ABSENT) return Text.of("search.noValue");
        return switch (field.type()) {
            case FLAG -> value == 1 ? Text.of("search.yes") : Text.of("search.no");
            case NUMBER, TABLE -> field.write(value);
            case OUTCOME, KINDS, KEYS, EFFECTS -> Text.describe(field.constant(value));
        };
    }

    /** A hit's value, which says so if it has no length. */
    public static String value(Proof value) {
        return value.isExact() ? Text.describe(value) : Text.of("search.withoutLength", value);
    }

    /** A few tables by name, or many by their number and the first and the last. */
    public static String tables(List<Material> tables) {
        return tables.size() > TABLES_LISTED
                ? Text.of("search.manyTables", tables.size(), tables.get(0), tables.get(tables.size() - 1))
                : Text.describe(tables);
    }

    /** Which tables were searched, in a short sentence. */
    public static String covered(List<Material> tables) {
        return tables.isEmpty() ? "" : Text.of("search.covered", tables(tables));
    }

    /** The share of wins. */
    public static String percent(Counts.Split hits) {
        return percent(hits.wins(), hits.total());
    }

    /** It never rounds to all or to none. */
    static String percent(long part, long whole) {
        double share = (double) part / whole;
        return Text.of("theory.percent", part == 0 || part == whole ? share : Math.min(0.999, Math.max(0.001, share)));
    }

    public static String summary(BoardMap map) {
        String all = Text.of("theory.mapSummary", percent(map.all()), map.all().total());
        return map.drawn().isPresent() ? Text.language().sentences(all, Text.of("theory.mapDrawn")) : all;
    }

    /** Why these hits give no map or no rule. */
    public static String nothingToTell(Counts.Split hits) {
        if (hits.total() == 0) return Text.of("search.none");
        if (hits.wins() == 0) return Text.of("theory.noWins");
        return hits.wins() == hits.total() ? Text.of("theory.allWins") : Text.of("theory.tooFew");
    }
}
