package org.sanwu.puzzles.judging;

import java.util.List;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;

/**
 * What the opponent plays until the pupil is to move again or the game is over. At the end of placing that can be two
 * moves, or none.
 *
 * @param position after those moves
 * @param lasts how many turns the pupil then needs to win; 0 in a drawing exercise
 */
public record Defence(List<Move> moves, Position position, int lasts) {
    public Defence {
        moves = List.copyOf(moves);
    }
}
