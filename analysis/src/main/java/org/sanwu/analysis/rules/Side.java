package org.sanwu.analysis.rules;

/** White is the first player. */
public enum Side {
    WHITE,
    BLACK;

    public Side other() {
        return this == WHITE ? BLACK : WHITE;
    }
}
