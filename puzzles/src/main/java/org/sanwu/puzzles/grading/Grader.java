package org.sanwu.puzzles.grading;

import java.util.List;
import java.util.Set;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Solution;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.PuzzleFault;
import org.sanwu.puzzles.puzzle.Theme;

/** Makes a puzzle of a position and a goal. */
public final class Grader {
    private Grader() {}

    /** The puzzle with its solution, themes and rating. The goal must be one that some move meets. */
    public static Puzzle grade(Judge judge, Position position, Goal goal) {
        List<Move> solution = Solution.line(judge, position, goal);
        List<Ply> line = Ply.of(position, goal, solution);
        Set<Theme> themes = Themes.of(judge, line);
        return new Puzzle(position, goal, solution, themes, Difficulty.of(judge, line, themes), "");
    }

    /** The puzzle for the most that can be proved of the position; throws a {@link PuzzleFault} if there is none. */
    public static Puzzle grade(Judge judge, Position position) {
        if (position.result().isPresent()) throw PuzzleFault.GAME_OVER.exception();
        return grade(judge, position, judge.goalOf(position).orElseThrow(PuzzleFault.NO_GOAL::exception));
    }
}
