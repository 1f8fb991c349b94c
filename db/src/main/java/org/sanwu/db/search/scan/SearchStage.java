package org.sanwu.db.search.scan;

/** What a search tells its monitor that it is at. While it solves, it names the table instead. */
public enum SearchStage {
    SEARCHING,
    COUNTING,
    COMPARING,
    INDEXING
}
