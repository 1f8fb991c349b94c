package org.sanwu.app.window.shell;

import org.sanwu.analysis.fault.Reason;

/** Why the window cannot open. */
enum ShellFault implements Reason {
    /** The detail is the data folder. */
    ALREADY_OPEN,
    NO_DISPLAY;

    @Override
    public boolean badInput() {
        return false;
    }
}
