package org.sanwu.db.search.scan;

/** The order of hits. It is the same on every run. */
public enum Order {
    /** Deepest first, draws last; then the tables without lengths, one by one. */
    DEPTH,
    /** Table by table, and deepest first within each. */
    TABLE
}
