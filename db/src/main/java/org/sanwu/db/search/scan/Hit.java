package org.sanwu.db.search.scan;

import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Value;

/** One symmetry class of a table, as its alphabetically least image with White to slide. */
public record Hit(Position position, Value value) {}
