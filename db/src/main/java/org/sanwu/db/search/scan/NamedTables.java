package org.sanwu.db.search.scan;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.tablebase.Material;

/** Finds the tables that a query asks for by name, as {@code table:5v4} and {@code own.stones:5 enemy.stones:4} do. */
final class NamedTables {
    /** Stands for the stones of a side about which nothing is said. */
    private static final int FREE = 0;

    private static final Set<Material> UNNAMED = Set.of(new Material(FREE, FREE));
    private static final int MOST_STONES = 13;

    private NamedTables() {}

    /** The named tables, among half-named ones that equal no real table. */
    static Set<Material> in(Condition condition) {
        return in(condition, true);
    }

    private static Set<Material> in(Condition condition, boolean wanted) {
        if (condition instanceof Condition.Not not) return in(not.part(), !wanted);
        if (condition instanceof Condition.All all)
            return wanted ? together(all.parts(), true) : either(all.parts(), false);
        if (condition instanceof Condition.Any any)
            return wanted ? either(any.parts(), true) : together(any.parts(), false);
        if (!wanted || !(condition instanceof FieldTerm term) || term.least() != term.most()) return UNNAMED;
        if (term.field() == Field.TABLE) return Set.of(Field.material(term.least()));
        if (term.least() > MOST_STONES) return UNNAMED;
        if (term.field() == Field.OWN_STONES) return Set.of(new Material(term.least(), FREE));
        return term.field() == Field.ENEMY_STONES ? Set.of(new Material(FREE, term.least())) : UNNAMED;
    }

    private static Set<Material> either(List<Condition> parts, boolean wanted) {
        return parts.stream().flatMap(part -> in(part, wanted).stream()).collect(Collectors.toSet());
    }

    private static Set<Material> together(List<Condition> parts, boolean wanted) {
        Set<Material> named = UNNAMED;
        for (Condition part : parts) {
            Set<Material> joined = new HashSet<>();
            for (Material next : in(part, wanted)) {
                for (Material known : named) {
                    if (agree(known.own(), next.own()) && agree(known.enemy(), next.enemy()))
                        joined.add(
                                new Material(Math.max(known.own(), next.own()), Math.max(known.enemy(), next.enemy())));
                }
            }
            named = joined;
        }
        return named;
    }

    private static boolean agree(int stones, int others) {
        return stones == others || stones == FREE || others == FREE;
    }
}
