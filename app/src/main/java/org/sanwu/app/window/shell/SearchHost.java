package org.sanwu.app.window.shell;

import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;

/** What other pages may ask of the Search page. Both methods bring that page into view. */
public interface SearchHost {
    void openSearch(Rules rules, String query);

    /** Looks for more positions like this one. */
    void openSimilar(Position position);
}
