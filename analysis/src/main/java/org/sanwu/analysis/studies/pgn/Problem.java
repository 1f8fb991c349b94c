package org.sanwu.analysis.studies.pgn;

import org.sanwu.analysis.fault.Fault;

/**
 * Something that a reader could not take as it stood, and where.
 *
 * @param source the name of the file
 * @param line counted from 1, as is the column
 * @param refused whether a game was left out for it; otherwise it is a warning
 */
public record Problem(String source, int line, int column, boolean refused, Fault fault) {
    /** The fault together with its place, to be put into words. */
    public Fault located() {
        return PgnFault.AT.with(source, line, column, fault);
    }
}
