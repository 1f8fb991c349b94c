package org.sanwu.app.cli;

import java.time.Duration;
import org.sanwu.analysis.fault.Reason;

/** Arguments that parse but make no sense. Each constant lists its details. */
enum CliFault implements Reason {
    /** The argument, its value, the least and the greatest allowed. */
    OUT_OF_RANGE,
    /** The two options. */
    NOT_TOGETHER,
    /** The text. */
    NOT_A_SIZE,
    /** The argument as it arrived. */
    LETTERS_LOST,
    LETTERS_LOST_ON_WINDOWS,
    /** The move's place in the list, its text, the fault. */
    BAD_MOVE;

    private static final int MOST_SECONDS = 1_000_000;

    /** The time that {@code --seconds} gives. */
    static Duration seconds(double seconds) {
        if (!(seconds > 0 && seconds <= MOST_SECONDS))
            throw OUT_OF_RANGE.exception("--seconds", seconds, 0.001, MOST_SECONDS);
        return Duration.ofNanos((long) (seconds * 1e9));
    }

    static void requireRange(String argument, long value, long least, long greatest) {
        if (value < least || value > greatest) throw OUT_OF_RANGE.exception(argument, value, least, greatest);
    }
}
