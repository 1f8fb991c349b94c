package org.sanwu.puzzles.puzzle;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.MovePath;

/**
 * A position whose side to move has a goal.
 *
 * @param solution one line that meets the goal, for printing; no answer is ever compared with it
 * @param themes the most telling ones of those given, the main one first
 * @param rating the difficulty, on the scale of the pupils' ratings
 * @param title may be empty
 */
public record Puzzle(Position position, Goal goal, List<Move> solution, Set<Theme> themes, int rating, String title) {
    public Puzzle {
        solution = List.copyOf(solution);
        Set<Theme> ordered = EnumSet.noneOf(Theme.class);
        themes.stream().sorted().limit(Theme.MOST).forEach(ordered::add);
        themes = Collections.unmodifiableSet(ordered);
    }

    public Optional<Theme> mainTheme() {
        return themes.stream().findFirst();
    }

    public Level level() {
        return Level.of(rating);
    }

    /** The pupil's side. */
    public Side side() {
        return position.turn();
    }

    /** The same for every copy of the puzzle, whatever set holds it. */
    public String id() {
        return id(position.toString(), goal.toString());
    }

    /** The {@link #id()} of the puzzle with this position and goal, both in notation. */
    public static String id(String position, String goal) {
        return position + ";" + goal;
    }

    /** The solution's moves joined by spaces. */
    public String solutionText() {
        return MovePath.of(solution).toString();
    }
}
