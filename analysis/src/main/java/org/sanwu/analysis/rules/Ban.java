package org.sanwu.analysis.rules;

import org.sanwu.analysis.board.Pattern;

/** Wu Fu Qi's two-step limit: the side may not form the pattern during this many of its coming turns. */
public record Ban(Side side, Pattern pattern, int turns) {
    /** The notation, such as {@code W:a1a2b1b2:2}. */
    @Override
    public String toString() {
        return (side == Side.WHITE ? "W:" : "B:") + pattern + ":" + turns;
    }
}
