package org.sanwu.analysis.studies.pgn;

import org.sanwu.analysis.fault.Reason;

/** What is wrong with a record's text. Each constant lists its details. */
public enum PgnFault implements Reason {
    /** The source, the line, the column, the fault found there. */
    AT,
    NO_GAME,
    /** Where the moves of one game were expected. */
    SECOND_GAME,
    /** The limit. */
    TOO_MANY_ITEMS,
    /** The limit. */
    TOO_MANY_GAMES,
    /** The limit. */
    TOO_DEEP,
    /** The text. */
    BAD_TAG,
    /** The text. */
    UNKNOWN_WORD,
    UNCLOSED_COMMENT,
    UNCLOSED_VARIATION,
    UNOPENED_VARIATION,
    VARIATION_WITHOUT_MOVE,
    /** The move, its number, the rule that it breaks. */
    ILLEGAL_MOVE,
    NO_RULES,
    /** The rules of the one tag and of the other. */
    RULES_DIFFER,
    /** A warning: the move and its number. */
    TAKE_MISSING_AT_END,
    /** A warning: the text. */
    TEXT_SKIPPED,
    /** A warning: the text. */
    MARK_SKIPPED,
    /** A warning. */
    NEW_GAME_ASSUMED,
    /** A warning. */
    SAME_GAME_ASSUMED,
    /** A warning: the move, the side that played it, the number before it. */
    NUMBER_MISFITS,
    /** A warning: the first move's number. */
    LATE_START,
    /** A warning: the number before, and this one. */
    NUMBER_JUMPS,
    /** A warning: the result in the tag, and that after the moves. */
    RESULTS_DIFFER,
    /** A warning: the text. */
    MOVES_AFTER_SEMICOLON,
    /** A warning. */
    BRACE_IN_COMMENT,
    /** A warning. */
    VARIATION_GOES_ON
}
