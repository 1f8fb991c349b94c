package org.sanwu.analysis.rules;

import org.sanwu.analysis.fault.Reason;

/** The rule that a move breaks. Each constant lists its details. */
public enum MoveFault implements Reason {
    GAME_OVER,
    /** The side. */
    MUST_PLACE,
    /** The side, the point. */
    NO_STONE_IN_HAND,
    /** The side. */
    MUST_SLIDE,
    /** The side. */
    MUST_TAKE,
    /** The side. */
    CANNOT_PASS,
    /** The point, the side. */
    NOT_OWN_STONE,
    /** The point. */
    OCCUPIED,
    /** The grey point. */
    BLOCKED_BY_GREY,
    /** The origin, the target. */
    NOT_ADJACENT,
    /** The pattern, the side, the turns left. */
    BANNED,
    /** The target. */
    NOTHING_FORMED,
    /** The target, a pattern formed, the takes due. */
    TAKE_MISSING,
    /** The takes due. */
    TOO_MANY_TAKES,
    /** The point, the enemy side. */
    NOT_ENEMY_STONE,
    /** The point, the pattern that protects it. */
    PROTECTED
}
