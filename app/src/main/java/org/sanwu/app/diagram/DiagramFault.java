package org.sanwu.app.diagram;

import org.sanwu.analysis.fault.Reason;

/** Why a diagram cannot be made. Each constant lists its details. */
public enum DiagramFault implements Reason {
    /** The file. */
    UNKNOWN_FORMAT,
    /** The width, the least, the most. */
    WIDTH,
    /** The text. */
    BAD_MARK,
    /** The text. */
    NO_SUCH_PATTERN
}
