package org.sanwu.db.progress;

import org.sanwu.analysis.fault.Reason;

/** Why the pupils' records cannot be restored. */
enum ProgressFault implements Reason {
    /** The file, the line. */
    BAD_LINE
}
