package org.sanwu.puzzles.judging;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.Puzzle;

/** A puzzle with any goal, in the middle of being solved against the best defence. It never changes; an answer gives the next one. */
public final class Exercise {
    private final Puzzle puzzle;
    private final Branch branch;
    private final List<Branch> waiting;

    /** A line from the puzzle's position, and what is left to do after it, if anything. */
    private record Branch(
            List<Move> line, Position position, @Nullable Goal left) {
        Branch then(Move move, Defence defence) {
            List<Move> longer = Stream.of(line, List.of(move), defence.moves())
                    .flatMap(List::stream)
                    .toList();
            return new Branch(
                    longer,
                    defence.position(),
                    defence.left(position, Objects.requireNonNull(left), move).orElse(null));
        }
    }

    /**
     * What came of an answer.
     *
     * @param reply the opponent's moves after an answer that passed
     * @param next the same exercise again if the answer did not pass
     */
    public record Turn(Verdict verdict, List<Move> reply, Exercise next) {}

    private Exercise(Puzzle puzzle, Branch branch, List<Branch> waiting) {
        this.puzzle = puzzle;
        this.branch = branch;
        this.waiting = List.copyOf(waiting);
    }

    /** For a goal that is no puzzle's, such as that of a lesson's question. */
    public static Exercise of(Position position, Goal goal) {
        return of(new Puzzle(position, goal, List.of(), Set.of(), 0, ""));
    }

    public static Exercise of(Puzzle puzzle) {
        return new Exercise(puzzle, new Branch(List.of(), puzzle.position(), puzzle.goal()), List.of());
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public Position position() {
        return branch.position();
    }

    /** The moves of both sides so far. */
    public List<Move> line() {
        return branch.line();
    }

    /** What the pupil still has to do; nothing once this line is solved. */
    public Optional<Goal> left() {
        return Optional.ofNullable(branch.left());
    }

    /** How many serious defences have been passed by and not yet met. */
    public int otherDefences() {
        return waiting.size();
    }

    /** The exercise just after the next of the {@link #otherDefences()}. */
    public Exercise nextDefence() {
        return new Exercise(puzzle, waiting.get(0), waiting.subList(1, waiting.size()));
    }

    /** The move that a hint gives away. */
    public Move hint(Judge judge) {
        return judge.bestSolutions(position(), left().orElseThrow()).get(0);
    }

    /** Judges the pupil's move and answers it; throws the rule that an illegal one breaks. */
    public Turn answer(Judge judge, Move move) {
        Goal goal = left().orElseThrow();
        Verdict verdict = judge.judge(position(), goal, move);
        if (!verdict.passes()) return new Turn(verdict, List.of(), this);

        List<Defence> defences = judge.opponent().serious(position(), goal, move, seen());
        List<Branch> branches =
                defences.stream().map(defence -> branch.then(move, defence)).toList();
        List<Branch> others = new ArrayList<>(waiting);
        // The defences along a detour are not the puzzle's own.
        if (verdict.kind() == Verdict.Kind.RIGHT) others.addAll(branches.subList(1, branches.size()));
        return new Turn(verdict, defences.get(0).moves(), new Exercise(puzzle, branches.get(0), others));
    }

    private Set<Position> seen() {
        Position at = puzzle.position();
        Set<Position> seen = new HashSet<>(Set.of(at));
        for (Move move : line()) {
            at = at.playUnchecked(move);
            seen.add(at);
        }
        return seen;
    }
}
