package org.sanwu.puzzles.judging;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;

/**
 * A puzzle with any goal, in the middle of being solved against the best defence. An answer gives the next one.
 *
 * @param line the moves of both sides so far
 * @param left what the pupil still has to do; nothing once this line is solved
 * @param waiting just after each serious defence that has been passed by and not yet met
 */
public record Exercise(Puzzle puzzle, List<Move> line, Position position, Optional<Goal> left, List<Exercise> waiting) {
    /**
     * What came of an answer.
     *
     * @param reply the opponent's moves after an answer that passed
     * @param next the same exercise again if the answer did not pass
     */
    public record Turn(Verdict verdict, List<Move> reply, Exercise next) {}

    public static Exercise of(Puzzle puzzle) {
        return new Exercise(puzzle, List.of(), puzzle.position(), Optional.of(puzzle.goal()), List.of());
    }

    public int otherDefences() {
        return waiting.size();
    }

    /** The exercise just after the next of the {@link #otherDefences()}. */
    public Exercise nextDefence() {
        Exercise next = waiting.get(0);
        return new Exercise(puzzle, next.line, next.position, next.left, waiting.subList(1, waiting.size()));
    }

    /** The move that a hint gives away. */
    public Move hint(Judge judge) {
        return judge.bestSolutions(position, left.orElseThrow()).get(0);
    }

    /** Judges the pupil's move and answers it; throws the rule that an illegal one breaks. */
    public Turn answer(Judge judge, Move move) {
        Goal goal = left.orElseThrow();
        Verdict verdict = judge.judge(position, goal, move);
        if (!verdict.passes()) return new Turn(verdict, List.of(), this);
        List<Position> seen = MovePath.of(line).positions(puzzle.position());
        List<Defence> defences = judge.opponent().serious(position, goal, move, seen);
        List<Exercise> others = new ArrayList<>(waiting);
        // The defences along a detour are not the puzzle's own.
        if (verdict.kind() == Verdict.Kind.RIGHT)
            defences.stream().skip(1).forEach(defence -> others.add(after(defence, List.of())));
        return new Turn(verdict, defences.get(0).moves(), after(defences.get(0), others));
    }

    private Exercise after(Defence defence, List<Exercise> others) {
        List<Move> longer = MovePath.of(line).then(defence.line().moves()).moves();
        return new Exercise(puzzle, longer, defence.position(), defence.left(), List.copyOf(others));
    }
}
