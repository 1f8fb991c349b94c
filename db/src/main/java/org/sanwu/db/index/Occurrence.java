package org.sanwu.db.index;

import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.db.search.query.Scope;

/**
 * A position where it stands in the library.
 *
 * @param origin {@link Scope#STUDIES}, {@link Scope#PUZZLES} or {@link Scope#NOTABLE}
 * @param sourceId the id of the study or puzzle set; for a notable position, its table
 * @param title that of the study or puzzle set; for a notable position, the name of its kind
 * @param part the title of the chapter or puzzle
 * @param move the numbered move that leads here; empty at the start of a chapter and outside studies
 * @param address null outside studies
 */
public record Occurrence(
        Scope origin,
        String sourceId,
        String title,
        String part,
        String move,
        @Nullable Address address,
        String comment,
        Position position) {}
