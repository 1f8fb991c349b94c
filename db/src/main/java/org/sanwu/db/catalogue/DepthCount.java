package org.sanwu.db.catalogue;

import org.sanwu.analysis.tablebase.Value;

/** How many classes of a table have a value, and how many raw placements they stand for. */
public record DepthCount(Value value, long classes, long placements) {}
