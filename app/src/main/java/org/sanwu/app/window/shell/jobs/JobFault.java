package org.sanwu.app.window.shell.jobs;

import org.sanwu.analysis.fault.Reason;

/** Why background work failed, where the work itself cannot say. */
public enum JobFault implements Reason {
    /** The most memory that Java may use. */
    OUT_OF_MEMORY;

    @Override
    public boolean badInput() {
        return false;
    }
}
