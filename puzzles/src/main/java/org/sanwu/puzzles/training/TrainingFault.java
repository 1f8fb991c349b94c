package org.sanwu.puzzles.training;

import org.sanwu.analysis.fault.Reason;

/** Why a pupil cannot have a name, or a list of names cannot be read. */
public enum TrainingFault implements Reason {
    NAME_EMPTY,
    /** The most characters, and the name. */
    NAME_TOO_LONG,
    /** The name. */
    NAME_TAKEN,
    /** The name. */
    NAME_TWICE,
    LIST_NOT_TEXT,
    LIST_TOO_LONG,
    /** The row, from 1. */
    LIST_OPEN_QUOTE
}
