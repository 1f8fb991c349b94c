package org.sanwu.analysis.engine.review;

/** What went wrong with a move, in a player's terms. */
public enum Cause {
    /** The better move ends the game. */
    MISSED_WIN,
    /** The better move forms a pattern, and the played one takes nothing. */
    MISSED_TAKE,
    /** The two differ only in what they take. */
    WRONG_TAKE,
    /** The reply forms a pattern on the point that the better move occupies. */
    NOT_BLOCKED,
    /** The reply forms a pattern, which the better move prevents in another way. */
    NOT_STOPPED,
    /** The reply forms a pattern on the point that the move has left. */
    LEFT_OPEN,
    /** The enemy wins a stone by force within so many moves, which it cannot after the better move. */
    LOSES_STONE,
    /** The better move wins a stone by force within so many moves, and the played one does not. */
    MISSED_STONE,
    /** It is the worst of so many moves that each gave away a little. */
    SLOW_DECLINE,
    OTHER;

    /** Whether the move overlooked something that was one move away. */
    boolean isOversight() {
        return this == MISSED_WIN || this == MISSED_TAKE || allowsPattern();
    }

    /** Whether the reply forms a pattern. */
    public boolean allowsPattern() {
        return this == NOT_BLOCKED || this == NOT_STOPPED || this == LEFT_OPEN;
    }
}
