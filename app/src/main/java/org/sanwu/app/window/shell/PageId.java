package org.sanwu.app.window.shell;

import org.sanwu.app.window.shell.look.Icons;

/** The pages, in the order of the navigation rail. */
public enum PageId {
    WELCOME(Icons.HOME),
    ANALYSE(Icons.ANALYSE),
    LIBRARY(Icons.LIBRARY),
    SEARCH(Icons.SEARCH),
    LESSONS(Icons.LESSONS),
    PUZZLES(Icons.PUZZLES),
    CLASS(Icons.CLASS),
    TABLES(Icons.TABLES),
    RULES(Icons.RULES);

    private final Icons icon;

    PageId(Icons icon) {
        this.icon = icon;
    }

    public Icons icon() {
        return icon;
    }
}
