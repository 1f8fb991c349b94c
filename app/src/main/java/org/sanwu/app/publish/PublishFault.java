package org.sanwu.app.publish;

import org.sanwu.analysis.fault.Reason;

/** Why a lesson cannot be exported. */
public enum PublishFault implements Reason {
    /** The file. */
    ONTO_INPUT,
    NO_QUESTIONS,
    /** The set's name. */
    EMPTY_SET,
    /** The file. */
    UNKNOWN_FORMAT,
    /** The text, the names of the built-in courses. */
    NO_SUCH_LESSON,
    /** The text. */
    UNKNOWN_LANGUAGE,
    /** The option, the endings of the formats that it is for. */
    NOT_FOR_FORMAT,
    /** The text. */
    UNREADABLE_CHAPTERS,
    /** The number, how many there are. */
    NO_SUCH_CHAPTER,
    NO_PRINTER,
    /** What the system says. */
    PRINTER_FAILED
}
