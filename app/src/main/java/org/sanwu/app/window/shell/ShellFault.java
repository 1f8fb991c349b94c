package org.sanwu.app.window.shell;

import org.sanwu.analysis.fault.Reason;

/** Why the window cannot open. The detail is the data folder. */
enum ShellFault implements Reason {
    ALREADY_OPEN;

    @Override
    public boolean badInput() {
        return false;
    }
}
