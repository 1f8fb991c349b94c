package org.sanwu.analysis.values;

import org.sanwu.analysis.fault.Reason;

/** Why there is no answer. */
public enum ValueFault implements Reason {
    /** The exact search ran out of nodes. */
    TOO_DEEP;

    @Override
    public boolean badInput() {
        return false;
    }
}
