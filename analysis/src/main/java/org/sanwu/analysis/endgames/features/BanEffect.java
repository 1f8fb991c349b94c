package org.sanwu.analysis.endgames.features;

/** What can be said of the bans in a position. */
public enum BanEffect {
    /** One is in force. */
    ANY,
    /** The result would differ without them. */
    DECISIVE;

    int bit() {
        return 1 << Field.number(this);
    }
}
