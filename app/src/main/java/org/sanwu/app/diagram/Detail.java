package org.sanwu.app.diagram;

/** What a diagram may tell about its position besides the stones. */
public enum Detail {
    COORDINATES,
    /** A strip for each side, with its hand and whether it is to move. */
    SIDES,
    /** How many stones each side has taken, in its strip. */
    PRISONERS,
    /** Wu Fu Qi's bans with their turns left. */
    BANS,
    /** A shield on each stone that cannot be taken. */
    PROTECTION,
    /** A band under each formed pattern. */
    PATTERNS
}
