package org.sanwu.db.library;

import org.sanwu.analysis.fault.Reason;

/** Why the library cannot do what was asked. */
public enum LibraryFault implements Reason {
    /** The id. */
    NO_SUCH_STUDY,
    GAMES_GONE
}
