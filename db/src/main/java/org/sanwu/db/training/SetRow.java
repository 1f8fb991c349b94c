package org.sanwu.db.training;

/**
 * A stored puzzle set.
 *
 * @param revision differs after every edit
 */
public record SetRow(String id, String title, boolean builtIn, long revision) {}
