package org.sanwu.puzzles.judging;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.puzzles.puzzle.Goal;

/**
 * What the opponent plays until the pupil is to move again or the game is over. At the end of placing that can be two
 * moves, or none.
 *
 * @param position after those moves
 * @param lasts how many turns the pupil then needs to meet the goal; 0 in a drawing exercise
 */
public record Defence(List<Move> moves, Position position, int lasts) {
    public Defence {
        moves = List.copyOf(moves);
    }

    /** What is left of the goal after the pupil's move from that position, and this answer to it. */
    public Optional<Goal> left(Position start, Goal goal, Move played) {
        return goal.after(
                start, Stream.concat(Stream.of(played), moves.stream()).toList());
    }
}
