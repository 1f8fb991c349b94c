package org.sanwu.db.search.query;

import java.util.List;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.rules.Rules;

/** A query that has been read, with the rules whose points and tables it speaks of. */
public record SearchQuery(Rules rules, Condition condition) {
    /** Reads a query over the tables; throws a {@link QueryFault}. */
    public static SearchQuery parse(Rules rules, String text) {
        return new SearchQuery(rules, ConditionParser.parse(rules, text, false));
    }

    /** Reads a query over the user's work, which may also hold words of comments and {@code result:unknown}. */
    public static SearchQuery parseWithWords(Rules rules, String text) {
        return new SearchQuery(rules, ConditionParser.parse(rules, text, true));
    }

    /** Reads the name of a field by which to split the count; throws a {@link QueryFault}. */
    public Field grouping(String name) {
        return new TermReader(rules, false, false).grouping(name);
    }

    /** This query, narrowed by a further condition. */
    public SearchQuery and(Condition more) {
        return new SearchQuery(rules, Condition.all(List.of(condition, more)));
    }

    /** The query's text in its plainest form. */
    @Override
    public String toString() {
        return condition.toString();
    }
}
