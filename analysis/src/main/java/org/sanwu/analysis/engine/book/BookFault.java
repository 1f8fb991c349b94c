package org.sanwu.analysis.engine.book;

import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.fault.Reason;
import org.sanwu.analysis.rules.Position;

/** What can go wrong with a book. Each constant lists its details. */
public enum BookFault implements Reason {
    /** The rules. */
    NO_BOOK,
    /** The rules, which are not played on the 24-point board. */
    OTHER_BOARD,
    /** The file, the rules. */
    DAMAGED,
    /** The position that could not be proved, the rules. */
    TABLES_MISSING;

    public static FaultException tablesMissing(Position position) {
        return TABLES_MISSING.exception(position.toString(), position.rules().toString());
    }

    @Override
    public boolean badInput() {
        return this != TABLES_MISSING;
    }
}
