package org.sanwu.analysis.notation;

import org.sanwu.analysis.fault.Reason;

/** Why a text is not the notation that was expected. The first detail is the offending text. */
public enum NotationFault implements Reason {
    UNKNOWN_GAME,
    /** Also the known options. */
    UNKNOWN_OPTION,
    OPTION_TWICE,
    /** Also how many fields there are. */
    POSITION_FIELDS,
    /** Also the empty board. */
    BOARD_SHAPE,
    BOARD_LETTER,
    TURN,
    PHASE,
    HAND,
    BAN,
    MOVE,
    UNKNOWN_POINT
}
