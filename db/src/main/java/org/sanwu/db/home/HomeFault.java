package org.sanwu.db.home;

import org.sanwu.analysis.fault.Reason;

/** Why the data folder or its database cannot be used. The first detail is the folder. */
public enum HomeFault implements Reason {
    /** Also the system's explanation. */
    CANNOT_USE,
    NEWER_VERSION,
    READ_ONLY,
    DISK_FULL,
    DAMAGED,
    BUSY,
    /** The database cannot be replaced while another process has it open. */
    IN_USE,
    NO_AUTOMATIC_BACKUP;

    @Override
    public boolean badInput() {
        return false;
    }
}
