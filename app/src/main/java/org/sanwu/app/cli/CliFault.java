package org.sanwu.app.cli;

import org.sanwu.analysis.fault.Reason;

/** Arguments that parse but make no sense. Each constant lists its details. */
enum CliFault implements Reason {
    /** The argument, its value, the least and the greatest allowed. */
    OUT_OF_RANGE,
    /** The text. */
    NOT_A_SIZE,
    /** The argument as it arrived. */
    LETTERS_LOST,
    LETTERS_LOST_ON_WINDOWS,
    /** The move's place in the list, its text, the fault. */
    BAD_MOVE;

    static void requireRange(String argument, long value, long least, long greatest) {
        if (value < least || value > greatest) throw OUT_OF_RANGE.exception(argument, value, least, greatest);
    }
}
