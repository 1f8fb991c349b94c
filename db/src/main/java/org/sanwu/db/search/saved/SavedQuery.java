package org.sanwu.db.search.saved;

import org.sanwu.analysis.rules.Rules;
import org.sanwu.db.search.query.Scope;

/** A query that the user has named. The name and the text are each kept on one line. */
public record SavedQuery(String name, Rules rules, Scope scope, String text) {
    public SavedQuery {
        name = oneLine(name);
        text = oneLine(text);
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\R|\\p{Cntrl}", " ").strip();
    }
}
