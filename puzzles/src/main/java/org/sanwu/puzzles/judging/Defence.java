package org.sanwu.puzzles.judging;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.puzzles.puzzle.Goal;

/**
 * What the opponent plays until the pupil is to move again or the game is over. At the end of placing that can be two
 * moves, or none.
 *
 * @param line the pupil's move, and then those moves
 * @param position after them
 * @param left what the pupil then still has to do
 * @param lasts how many turns the pupil needs for that; 0 in a drawing exercise
 */
public record Defence(MovePath line, Position position, Optional<Goal> left, int lasts) {
    /** The opponent's moves alone. */
    public List<Move> moves() {
        return line.moves().subList(1, line.length());
    }

    /** The pupil's best answers; none if nothing is left to do. */
    public List<Move> answers(Judge judge) {
        return left.map(goal -> judge.bestSolutions(position, goal)).orElse(List.of());
    }
}
