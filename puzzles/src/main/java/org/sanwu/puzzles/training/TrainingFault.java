package org.sanwu.puzzles.training;

import org.sanwu.analysis.fault.Reason;

/** Why a profile cannot have a name. */
public enum TrainingFault implements Reason {
    NAME_EMPTY,
    /** The most characters. */
    NAME_TOO_LONG,
    /** The name. */
    NAME_TAKEN
}
