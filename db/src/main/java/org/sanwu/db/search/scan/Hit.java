package org.sanwu.db.search.scan;

import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Proof;

/** One symmetry class of a table, as its alphabetically least image with White to slide. Its length may be unknown. */
public record Hit(Position position, Proof value) {}
