package org.sanwu.analysis.engine.search;

import java.util.List;

/** What the evaluation counts for each side. Grey points count as room, since they will be empty when sliding starts. */
enum Term {
    /** One, so that the turn itself has a worth. */
    TURN,
    STONES,
    /** Whether one more loss ends the game. */
    LAST_STONES,
    FORMED,
    /** Patterns that lack one stone, on an empty point. */
    OPEN,
    /** Patterns that lack two stones, both on empty points. */
    HALF_OPEN,
    /** Patterns with an own stone and no enemy one. */
    BEGUN,
    /** Patterns that lack only a point held by the enemy. */
    STOPPED,
    /** Whether the side could take on its turn. */
    THREAT,
    /** Whether it could do so on two points. */
    DOUBLE_THREAT,
    /** Points on which a slide would form a pattern. */
    CLOSERS,
    /** Those of them that no enemy stone is next to. */
    UNGUARDED,
    /** Whether one of those slides leaves a formed pattern. */
    SWING,
    /** Stones of formed patterns that have room and no enemy neighbour, so that they can leave and return. */
    OPENERS,
    /** Free points next to own stones. */
    ROOM,
    /** How far the room falls short of three. */
    CRAMP,
    /** Stones without a free neighbour. */
    STUCK,
    /** While placing, whether the side will have the first turn afterwards. */
    FIRST_SLIDE,
    /** Whether it also has a closing slide ready. */
    FIRST_STRIKE;

    static final int COUNT = values().length;

    /** Its place among one side's weights. */
    int column() {
        return List.of(values()).indexOf(this);
    }
}
