package org.sanwu.db.games;

/** What games are sorted by. Those that lack a value come last either way. */
public enum GameColumn {
    WHITE,
    BLACK,
    RESULT,
    LENGTH,
    EVENT,
    DATE,
    RULES,
    /** The order in which the studies came into the library. */
    STUDY;

    /** Whether it is natural to begin with the greatest. */
    public boolean descendsFirst() {
        return this == DATE || this == STUDY;
    }
}
