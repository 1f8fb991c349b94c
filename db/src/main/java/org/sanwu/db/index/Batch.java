package org.sanwu.db.index;

import java.util.List;
import java.util.function.Supplier;

/**
 * What is indexed as a whole: one chapter, one puzzle set, or one table's notable positions.
 *
 * @param revision differs whenever the contents do
 * @param contents read only if the index is behind
 */
record Batch(String id, String revision, Supplier<List<Occurrence>> contents) {}
