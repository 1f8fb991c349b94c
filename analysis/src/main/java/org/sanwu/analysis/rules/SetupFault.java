package org.sanwu.analysis.rules;

import org.sanwu.analysis.fault.Reason;

/** Why a set-up is no position. Each constant lists its details. */
public enum SetupFault implements Reason {
    /** The side, its stones, the most it may have. */
    TOO_MANY_STONES,
    BOTH_SIDES_LOST,
    /** The side. */
    HAND_AFTER_PLACING,
    /** The grey points. */
    GREY_AFTER_PLACING,
    /** The grey points. */
    GREY_IS_OFF,
    /** The side to move. */
    NOTHING_TO_PLACE,
    /** The stones in both hands, the empty points. */
    NO_ROOM_FOR_HANDS,
    TAKE_PHASE_NOT_IN_GAME,
    BAN_NOT_IN_GAME,
    BAN_BEFORE_SLIDING,
    /** The pattern, the turns, the most that the rules allow. */
    BAN_LENGTH,
    /** The pattern, the side. */
    BAN_TWICE,
    /** The pattern, the side. */
    BAN_ON_FORMED_PATTERN,
    /** The text of the points. */
    BAN_NAMES_NO_PATTERN
}
