package org.sanwu.db.library;

import org.sanwu.analysis.fault.Reason;

/** Why the library cannot do what was asked. */
public enum LibraryFault implements Reason {
    /** The id. */
    NO_SUCH_STUDY,
    /** The file, the line. */
    BAD_INDEX,
    /** The folder of a backup's studies, the id. */
    STUDY_FILE_MISSING
}
