package org.sanwu.db.training;

import org.sanwu.analysis.fault.Reason;

/** What is wrong with a training file of a backup. The first detail is the file. */
enum RestoreFault implements Reason {
    NOT_JSON,
    /** Also the entry's number from 1. */
    BAD_ENTRY
}
