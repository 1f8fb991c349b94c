package org.sanwu.puzzles.homework;

import org.sanwu.analysis.fault.Reason;

/** Why something cannot be assigned, or a code cannot be counted. */
public enum HomeworkFault implements Reason {
    NO_TASKS,
    /** The code's checksum is wrong. */
    MISTYPED,
    NEWER_CODE,
    UNKNOWN_ASSIGNMENT,
    /** The code is whole, but its moves cannot be played in the tasks. */
    DOES_NOT_FIT
}
