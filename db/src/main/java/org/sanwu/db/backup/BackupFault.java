package org.sanwu.db.backup;

import org.sanwu.analysis.fault.Reason;

/** Why a backup cannot be written or restored. The first detail is its folder, or the file at fault. */
public enum BackupFault implements Reason {
    NOT_A_BACKUP,
    NEWER_BACKUP,
    /** Also the name that is taken. */
    NAME_TAKEN,
    /** Also the name that is missing. */
    INCOMPLETE,
    /** Another backup is being written into the folder. */
    BUSY,
    /** Also the numbers of studies and of other rows that only the earlier backup has, and the lesser of the two. */
    WOULD_LOSE,
    /** Also the file of the earlier backup that is no longer as it was written. */
    WOULD_LOSE_EDIT,
    /** What could be rescued from a damaged database is no match for the earlier backup. */
    WOULD_LOSE_TO_DAMAGE,
    /** A warning after a restore. Also how many other files it holds for. */
    NOT_AS_WRITTEN,
    NOT_JSON,
    /** Also the entry's number from 1. */
    BAD_ENTRY,
    /** Also the line. */
    BAD_LINE,
    /** Also the name of a column or table that this release does not have. */
    UNKNOWN_NAME,
    /** Also the study's id. */
    STUDY_FILE_MISSING;

    /** Whether the backup can be written once the user agrees to replace the earlier one. */
    public boolean needsConsent() {
        return this == WOULD_LOSE || this == WOULD_LOSE_EDIT || this == WOULD_LOSE_TO_DAMAGE;
    }
}
