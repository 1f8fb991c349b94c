package org.sanwu.db.catalogue;

import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.tablebase.Value;

/** A position worth showing from a table. */
public record Notable(Kind kind, Position position, Value value) {
    public enum Kind {
        DEEPEST_WIN,
        DEEPEST_LOSS,
        MUTUAL_ZUGZWANG,
        ONLY_WINNING_MOVE
    }
}
