package org.sanwu.puzzles.judging;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Node;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;

/** Works out the solution of a puzzle whose goal can be met. */
public final class Solution {
    /** Defences are added, the early ones first, until the tree has this many moves. */
    private static final int TREE_MOVES = 300;

    private static final int TRIES = 3;

    private Solution() {}

    /** The quickest win against the longest defence, or the safe moves against the traps. */
    public static List<Move> line(Judge judge, Position position, Goal goal) {
        Puzzle bare = new Puzzle(position, goal, List.of(), Set.of(), 0, "");
        return playOut(judge, Exercise.of(bare)).line();
    }

    /** Every serious defence with its answer, the other first moves that are as good, and the tempting tries. */
    public static Node tree(Judge judge, Puzzle puzzle) {
        Position start = puzzle.position();
        Exercise exercise = playOut(judge, Exercise.of(puzzle));
        Chapter tree = Chapter.of("", start).addLine(MovePath.ROOT, exercise.line());
        while (exercise.otherDefences() > 0 && tree.root().size() < TREE_MOVES) {
            exercise = playOut(judge, exercise.nextDefence());
            tree = tree.addLine(MovePath.ROOT, exercise.line());
        }
        for (Move key : judge.bestSolutions(start, puzzle.goal())) tree = add(tree, List.of(key), Glyph.GOOD);
        for (Verdict attempt : tries(judge, start, puzzle.goal()).limit(TRIES).toList()) {
            boolean proved = attempt.kind() != Verdict.Kind.NO_WIN_IN_TIME;
            tree = add(tree, attempt.line(), proved ? Glyph.MISTAKE : Glyph.DUBIOUS);
        }
        return tree.root();
    }

    /** The mistakes that look at least as good at a {@link Glance} as any solution, the most tempting first. */
    public static Stream<Verdict> tries(Judge judge, Position position, Goal goal) {
        List<Move> solutions = judge.solutions(position, goal);
        return Glance.asTemptingAs(position, solutions).stream()
                .filter(move -> !solutions.contains(move))
                .map(move -> judge.judge(position, goal, move))
                .filter(Verdict::isMistake);
    }

    private static Exercise playOut(Judge judge, Exercise from) {
        Exercise exercise = from;
        while (exercise.left().isPresent())
            exercise = exercise.answer(judge, exercise.hint(judge)).next();
        return exercise;
    }

    private static Chapter add(Chapter tree, List<Move> line, Glyph glyph) {
        return tree.addLine(MovePath.ROOT, line).annotate(MovePath.ROOT.then(line.get(0)), notes -> notes.with(glyph));
    }
}
