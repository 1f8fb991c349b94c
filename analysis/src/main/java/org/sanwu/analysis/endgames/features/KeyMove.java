package org.sanwu.analysis.endgames.features;

/** What a best slide does. One slide can do several of these. */
public enum KeyMove {
    /** Takes nothing. */
    QUIET,
    TAKE,
    /** Leaves the enemy a legal take. */
    SACRIFICE,
    /** Leaves a formed pattern. */
    OPENS,
    /** Is one of the {@link Sacrifices}. Alone among these, it is said of the moves that hold a draw too. */
    OFFERS;

    int bit() {
        return 1 << Field.number(this);
    }
}
