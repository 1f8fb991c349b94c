package org.sanwu.puzzles.composing;

import java.util.List;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.puzzle.Goal;

/**
 * A second move that meets the goal at some step of a study.
 *
 * @param number which of the solver's moves it is, from 1
 * @param before the moves from the study's position to this one
 * @param goal what is left to do here
 * @param main the move of the solution
 * @param other the verdict on the second move
 */
public record Dual(int number, List<Move> before, Position position, Goal goal, Move main, Verdict other) {
    public Dual {
        before = List.copyOf(before);
    }

    ReportEntry entry() {
        return new ReportEntry(ReportEntry.Kind.SECOND_SOLUTION, before, List.of(other.move()), other.moves());
    }
}
