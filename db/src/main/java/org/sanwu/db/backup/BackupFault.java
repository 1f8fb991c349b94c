package org.sanwu.db.backup;

import org.sanwu.analysis.fault.Reason;

/** Why a folder cannot take a backup or is none. The first detail is the folder. */
enum BackupFault implements Reason {
    NOT_A_BACKUP,
    NEWER_BACKUP,
    /** Also the name that is taken. */
    NAME_TAKEN,
    /** Also the name that is missing. */
    INCOMPLETE
}
