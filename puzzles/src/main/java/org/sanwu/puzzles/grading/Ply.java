package org.sanwu.puzzles.grading;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.puzzles.puzzle.Goal;

/**
 * One move of a solution.
 *
 * @param left what the pupil has to do on this turn, or had to on the last one if this is the opponent's
 */
record Ply(Position before, Move move, Position after, Goal left) {
    static List<Ply> of(Position start, Goal goal, List<Move> line) {
        List<Ply> plies = new ArrayList<>();
        Position at = start;
        Goal left = goal;
        for (Move move : line) {
            Position after = at.playUnchecked(move);
            if (at.turn() == start.turn())
                left = goal.after(start, line.subList(0, plies.size())).orElse(left);
            plies.add(new Ply(at, move, after, left));
            at = after;
        }
        return plies;
    }

    Side mover() {
        return before.turn();
    }

    boolean takes() {
        return !move.takes().isEmpty();
    }
}
