package org.sanwu.analysis.rules;

/** What the side to move has to do. */
public enum Phase {
    PLACE,
    /** The first half of Wu Fu Qi's opening capture. */
    TAKE2,
    /** The second half of the opening capture, or the take after a pass. */
    TAKE,
    MOVE
}
