package org.sanwu.analysis.engine.search;

import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;

/**
 * To get some stones further ahead within some moves. It is reached when the side has gained them and its turn comes
 * again, so a take that is answered by a take gains nothing. Winning the game reaches any goal.
 *
 * @param stones the side's takes less its losses; none or fewer once they are taken
 * @param moves the side's own turns
 */
public record StoneGoal(Side side, int stones, int moves) {
    /** To win one stone. */
    public static StoneGoal of(Side side, int moves) {
        return new StoneGoal(side, 1, moves);
    }

    /** What remains of it after a move of either side. */
    public StoneGoal after(Position position, Move move) {
        int taken = move.takes().size();
        return position.turn() == side
                ? new StoneGoal(side, stones - taken, moves - 1)
                : new StoneGoal(side, stones + taken, moves);
    }

    public StoneGoal within(int newMoves) {
        return new StoneGoal(side, stones, newMoves);
    }
}
