package org.sanwu.analysis.rules;

/** What stands on a point. */
public enum Stone {
    WHITE,
    BLACK,
    GREY,
    NONE;

    public static Stone of(Side side) {
        return side == Side.WHITE ? WHITE : BLACK;
    }
}
