package org.sanwu.analysis.studies.records;

import org.sanwu.analysis.fault.Reason;

/** Why a file or a game from another program cannot be read or written as it is. Each constant lists its details. */
public enum RecordFault implements Reason {
    /** The file, the limit in megabytes. */
    TOO_LARGE,
    /** The file. */
    NOT_TEXT,
    /** The name. */
    UNKNOWN_ENCODING,
    /** The rules that fit. */
    SEVERAL_RULES_FIT,
    /** The rules that got furthest, and what stopped them. */
    NO_RULES_FIT,
    /** Sanmill's name for it. */
    VARIANT_UNSUPPORTED,
    /** The number of fields. */
    FEN_FIELDS,
    /** The field's number and text. */
    FEN_FIELD,
    /** The rules. */
    FEN_BOARD_DIFFERS,
    FEN_TAKES_OWED,
    BAD_PACK,
    /** Its number and title, the fault. */
    IN_PUZZLE,
    /** The rules. */
    NO_SANMILL_FEN,
    /** The rules, and those that Sanmill has a name for. */
    NO_SANMILL_VARIANT,
    /** The number of games. */
    SANMILL_READS_ONE_GAME,
    /** A warning: the rules, the number of games. */
    RULES_FOUND,
    /** A warning: the record's rules, and those that were asked for. */
    OWN_RULES_KEPT,
    /** A warning: the move that is assumed. */
    FEN_STEPPED_BACK,
    /** A warning: the encoding. */
    DAMAGED_TEXT,
    /** A warning: the encoding. */
    ENCODING_ASSUMED
}
