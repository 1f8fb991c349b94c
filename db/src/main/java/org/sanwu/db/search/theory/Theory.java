package org.sanwu.db.search.theory;

import java.util.List;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.query.QueryFault;
import org.sanwu.db.search.query.SearchQuery;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.scan.SearchStage;
import org.sanwu.db.search.scan.TableSearch;

/**
 * The rules of thumb that best tell a query's wins from its other hits.
 *
 * @param tables those that were searched
 * @param all the hits of the query
 * @param rules those for winning first; none if all hits are wins, or none is
 */
public record Theory(SearchQuery query, List<Material> tables, Counts.Split all, List<RuleOfThumb> rules) {
    public Theory {
        tables = List.copyOf(tables);
        rules = List.copyOf(rules);
    }

    /** Reads the hits once. Throws {@link QueryFault#TOO_VARIED} if their features do not fit into memory. */
    public static Theory of(TableSearch search, Monitor monitor) {
        List<Profiles> parts = search.visit(Profiles::new, monitor.part(0, 0.9));
        Profiles profiles = parts.get(0);
        parts.subList(1, parts.size()).forEach(profiles::add);
        monitor.stage(SearchStage.COMPARING);
        RuleFinder finder = new RuleFinder(profiles.toArray(), monitor);
        return new Theory(search.query(), search.coverage().covered(), finder.all(), finder.rules());
    }

    /** What the query asks that does not hold for every position of its tables. */
    public Condition beyondMaterial() {
        return Condition.all(query.condition().conjuncts().stream()
                .filter(part -> !tables.stream()
                        .allMatch(table -> Narrowing.byMaterial(part, table).isAlways()))
                .toList());
    }
}
