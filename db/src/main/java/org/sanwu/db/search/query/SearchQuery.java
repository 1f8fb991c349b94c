package org.sanwu.db.search.query;

import org.sanwu.analysis.endgames.features.Condition;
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

    /** The query's text in its plainest form. */
    @Override
    public String toString() {
        return condition.toString();
    }
}
