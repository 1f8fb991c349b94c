package org.sanwu.puzzles.judging;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.PuzzleFault;

/** Why a puzzle's claim is not accepted. */
public sealed interface Objection {
    /**
     * The claim is false.
     *
     * @param goalFails whether no move meets the goal, as opposed to only the solution given being wrong
     * @param before the moves of the given solution that lead to the failing one
     * @param verdict on the failing move, or on the best attempt if no solution was given
     */
    record Refuted(boolean goalFails, List<Move> before, Verdict verdict) implements Objection {
        /** From the puzzle's position to the end of the refutation. */
        public List<Move> line() {
            return Stream.concat(before.stream(), verdict.line().stream()).toList();
        }
    }

    /** The claim could be neither proved nor refuted, or is not a claim at all. */
    record Unproved(Fault fault) implements Objection {}

    /** Proves that the goal can be met and that the given line, which may be empty, meets it; or says why not. */
    static Optional<Objection> to(Judge judge, Position position, Goal goal, List<Move> line) {
        if (position.result().isPresent()) return Optional.of(new Unproved(PuzzleFault.GAME_OVER.with()));
        try {
            // Without lengths, moves that keep the win may go round for ever.
            if (goal.equals(Goal.WIN)
                    && judge.win(position, position.turn(), goal)
                            .filter(win -> !win.isExact())
                            .isPresent()) return Optional.of(new Unproved(PuzzleFault.NEEDS_LENGTH.with()));
            if (!judge.bestSolutions(position, goal).isEmpty()) return toLine(judge, position, goal, line);
            Move attempt = line.isEmpty() ? bestAttempt(judge, position, goal) : line.get(0);
            return Optional.of(new Refuted(true, List.of(), judge.judge(position, goal, attempt)));
        } catch (FaultException e) {
            return Optional.of(unproved(e));
        }
    }

    /** The objection for a {@link PuzzleFault}. Any other fault, such as a damaged table, is thrown on. */
    static Objection unproved(FaultException e) {
        if (!(e.fault().reason() instanceof PuzzleFault) && !Judge.isUndecided(e)) throw e;
        return new Unproved(e.fault());
    }

    private static Optional<Objection> toLine(Judge judge, Position start, Goal goal, List<Move> line) {
        Position at = start;
        for (int i = 0; i < line.size(); i++) {
            Move move = line.get(i);
            if (at.turn() == start.turn()) {
                Optional<Goal> left = goal.after(start, line.subList(0, i));
                if (left.isEmpty()) break;
                if (!judge.meets(at, left.get(), move))
                    return Optional.of(new Refuted(false, line.subList(0, i), judge.judge(at, left.get(), move)));
            }
            at = at.play(move);
        }
        return Optional.empty();
    }

    private static Move bestAttempt(Judge judge, Position position, Goal goal) {
        if (goal.isAboutStones())
            return Glance.rank(position, position.legalMoves()).get(0);
        Optional<Goal> provable = judge.goalOf(position);
        return provable.isPresent()
                ? judge.bestSolutions(position, provable.get()).get(0)
                : judge.opponent().strongest(position);
    }
}
