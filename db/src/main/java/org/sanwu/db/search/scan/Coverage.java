package org.sanwu.db.search.scan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.db.search.query.SearchQuery;

/**
 * The tables in which a query could match.
 *
 * @param covered those that can be searched, in order
 * @param gaps the others, smallest first
 */
public record Coverage(List<Material> covered, List<Gap> gaps) {
    public Coverage {
        covered = List.copyOf(covered);
        gaps = List.copyOf(gaps);
    }

    /**
     * A table that cannot be searched yet.
     *
     * @param rules those under which it has to be solved: the query's, or the ones that {@code unbanned} speaks of
     * @param named whether the query asks for this very table
     */
    public record Gap(Rules rules, Material table, boolean named) {}

    public static Coverage of(TableStore store, SearchQuery query, Field... alsoRead) {
        Set<Material> named = NamedTables.in(query.condition());
        Map<Rules, Set<Material>> solved = new HashMap<>();
        List<Material> covered = new ArrayList<>();
        List<Gap> gaps = new ArrayList<>();
        for (Material table : Material.all(query.rules())) {
            Condition left = Narrowing.byMaterial(query.condition(), table);
            if (left.isNever()) continue;
            ruleSets(query.rules(), reading(left, alsoRead)).stream()
                    .filter(rules -> !solved.computeIfAbsent(rules, key -> Set.copyOf(store.solved(key)))
                            .contains(table))
                    .findFirst()
                    .ifPresentOrElse(
                            rules -> gaps.add(new Gap(rules, table, named.contains(table))), () -> covered.add(table));
        }
        gaps.sort(Comparator.comparingInt(gap -> gap.table().own() + gap.table().enemy()));
        return new Coverage(covered, gaps);
    }

    /** A condition that reads all that this one does, and the fields too. */
    static Condition reading(Condition condition, Field... fields) {
        return Condition.all(Stream.concat(
                        Stream.of(condition), Stream.of(fields).map(field -> FieldTerm.is(field, 0)))
                .toList());
    }

    /** The rules whose tables the condition reads. */
    static List<Rules> ruleSets(Rules rules, Condition condition) {
        return condition.reads(Field.UNBANNED) ? List.of(rules, Features.withoutBans(rules)) : List.of(rules);
    }

    /** The gap that would make an answer mislead: a table that the query names, or any if nothing is covered. */
    public Optional<Gap> blocker() {
        return gaps.stream().filter(gap -> gap.named() || covered.isEmpty()).findFirst();
    }
}
