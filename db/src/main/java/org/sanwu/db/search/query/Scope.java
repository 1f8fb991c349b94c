package org.sanwu.db.search.query;

import org.sanwu.analysis.rules.Rules;

/** Where a search looks. Saved queries store these names. */
public enum Scope {
    /** Every position of the solved tables. */
    TABLES,
    /** The stored index: all that the next three hold. */
    LIBRARY,
    STUDIES,
    PUZZLES,
    /** The catalogue's notable positions. */
    NOTABLE;

    /** Reads a query as this scope understands it; throws a {@link QueryFault}. */
    public SearchQuery parse(Rules rules, String text) {
        return this == TABLES ? SearchQuery.parse(rules, text) : SearchQuery.parseWithWords(rules, text);
    }
}
