package org.sanwu.db.search.scan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Features;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.OutcomeTables;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.db.search.query.SearchQuery;

/**
 * The tables in which a query could match.
 *
 * @param covered those that can be searched, in order
 * @param withoutLengths those of them that only an outcome table holds
 * @param gaps the others, smallest first
 */
public record Coverage(List<Material> covered, List<Material> withoutLengths, List<Gap> gaps) {
    public Coverage {
        covered = List.copyOf(covered);
        withoutLengths = List.copyOf(withoutLengths);
        gaps = List.copyOf(gaps);
    }

    /** What keeps a table from being searched. */
    public enum Lack {
        /** It is not solved, and only a table with lengths would do. */
        TABLE,
        /** It is not solved, and an outcome table would do. */
        RESULTS,
        /** An outcome table holds it, but the search needs lengths. */
        LENGTHS
    }

    /**
     * A table that cannot be searched yet.
     *
     * @param rules those under which it has to be solved: the query's, or the ones that {@code unbanned} speaks of
     * @param named whether the query asks for this very table
     */
    public record Gap(Rules rules, Material table, boolean named, Lack lack) {}

    /** See {@link TableSearch#prepare} for the fields. */
    public static Coverage of(TableStore store, SearchQuery query, Field... alsoRead) {
        Rules rules = query.rules();
        Set<Material> named = NamedTables.in(query.condition());
        List<Material> covered = new ArrayList<>();
        List<Material> withoutLengths = new ArrayList<>();
        List<Gap> gaps = new ArrayList<>();
        for (Material table : Material.all(rules)) {
            Condition left = Narrowing.byMaterial(query.condition(), table);
            if (left.isNever()) continue;
            Condition read = reading(left, alsoRead);
            Optional<Gap> gap = ruleSets(rules, read).stream()
                    .flatMap(under -> lack(store, under, table, under.equals(rules) && read.needsLengths())
                            .map(lack -> new Gap(under, table, named.contains(table), lack))
                            .stream())
                    .findFirst();
            gap.ifPresentOrElse(gaps::add, () -> covered.add(table));
            if (gap.isEmpty() && !store.has(rules, table)) withoutLengths.add(table);
        }
        gaps.sort(Comparator.comparingInt(gap -> gap.table().own() + gap.table().enemy()));
        return new Coverage(covered, withoutLengths, gaps);
    }

    private static Optional<Lack> lack(TableStore store, Rules rules, Material table, boolean needsLengths) {
        if (store.has(rules, table)) return Optional.empty();
        if (store.outcomes().has(rules, table.own() + table.enemy()))
            return needsLengths ? Optional.of(Lack.LENGTHS) : Optional.empty();
        return Optional.of(needsLengths || !OutcomeTables.covers(rules) ? Lack.TABLE : Lack.RESULTS);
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

    /** The tables that were left out only for want of their lengths, in order. */
    public List<Material> lackingLengths() {
        return gaps.stream()
                .filter(gap -> gap.lack() == Lack.LENGTHS)
                .map(Gap::table)
                .sorted()
                .toList();
    }
}
