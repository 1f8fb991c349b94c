package org.sanwu.puzzles.judging;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.PuzzleFault;

/**
 * Decides whether a move meets a goal, from the tables or else by exact search. It is for one thread at a time, and
 * not the event thread. Where there is no proof it throws {@link PuzzleFault#NEEDS_TABLE} or
 * {@link PuzzleFault#TOO_DEEP}; it never guesses.
 */
public final class Judge {
    /** How many moves past the goal a slower win is looked for beyond the tables. */
    private static final int GRACE = 2;

    private final Proofs proofs;
    private final PuzzleOpponent opponent;

    public Judge(Tablebase tables, Monitor monitor) {
        proofs = new Proofs(tables, monitor);
        opponent = new PuzzleOpponent(this, proofs);
    }

    public Proofs proofs() {
        return proofs;
    }

    public PuzzleOpponent opponent() {
        return opponent;
    }

    /** Judges an answer; throws the rule that an illegal one breaks. */
    public Verdict judge(Position position, Goal goal, Move move) {
        Side side = position.turn();
        Position after = position.play(move);
        Optional<Value> value = proofs.value(after, side);
        if (value.isEmpty() && goal.kind() != Goal.Kind.WIN_IN) throw PuzzleFault.NEEDS_TABLE.exception();
        Outcome outcome = value.map(Value::outcome).orElse(Outcome.WIN);
        if (outcome == Outcome.LOSS) {
            int moves = proofs.turnsToWin(after, side.other(), Proofs.ANY).orElseThrow();
            return new Verdict(move, Verdict.Kind.LOSES, moves, opponent.refutation(after, side, 0));
        }
        if (goal.isDraw()) return new Verdict(move, Verdict.Kind.RIGHT, 0, List.of());
        if (outcome == Outcome.DRAW)
            return new Verdict(move, Verdict.Kind.DRAWS, 0, opponent.refutation(after, side, 0));

        int left = allowed(goal) - 1;
        OptionalInt inTime = proofs.turnsToWin(after, side, left);
        if (inTime.isPresent()) {
            boolean slower =
                    proofs.turnsToWin(position, side, inTime.getAsInt()).isPresent();
            Verdict.Kind kind = slower ? Verdict.Kind.RIGHT_BUT_SLOWER : Verdict.Kind.RIGHT;
            return new Verdict(move, kind, inTime.getAsInt() + 1, List.of());
        }
        OptionalInt late = proofs.lookForWin(after, side, value.isPresent() ? Proofs.ANY : left + GRACE);
        return late.isPresent()
                ? new Verdict(move, Verdict.Kind.SLOWER, late.getAsInt() + 1, List.of())
                : new Verdict(move, Verdict.Kind.NO_WIN_IN_TIME, goal.moves(), opponent.refutation(after, side, left));
    }

    /** Whether a legal move passes; cheaper than {@link #judge}, which also finds out why not. */
    public boolean meets(Position position, Goal goal, Move move) {
        Side side = position.turn();
        Position after = position.playUnchecked(move);
        if (goal.kind() == Goal.Kind.WIN_IN)
            return proofs.turnsToWin(after, side, goal.moves() - 1).isPresent();
        Outcome outcome = proofs.value(after, side)
                .orElseThrow(PuzzleFault.NEEDS_TABLE::exception)
                .outcome();
        return goal.isDraw() ? outcome != Outcome.LOSS : outcome == Outcome.WIN;
    }

    /** Every move that passes, in alphabetical order. */
    public List<Move> solutions(Position position, Goal goal) {
        return position.legalMoves().stream()
                .filter(move -> meets(position, goal, move))
                .toList();
    }

    /** The moves that pass and than which none wins quicker, the most natural first. */
    public List<Move> bestSolutions(Position position, Goal goal) {
        if (goal.isDraw()) return Glance.rank(position, solutions(position, goal));
        if (goal.kind() == Goal.Kind.WIN
                && proofs.value(position, position.turn()).isEmpty()) throw PuzzleFault.NEEDS_TABLE.exception();
        OptionalInt least = proofs.turnsToWin(position, position.turn(), allowed(goal));
        if (least.orElse(0) == 0) return List.of();
        return Glance.rank(position, solutions(position, Goal.winIn(least.getAsInt())));
    }

    /**
     * The most that can be proved for the side to move: the shortest win, or else a draw by the tables. Nothing if the
     * game is over or lost, or if a short search beyond the tables finds no win.
     */
    public Optional<Goal> goalOf(Position position) {
        if (position.result().isPresent()) return Optional.empty();
        Optional<Value> value = proofs.value(position, position.turn());
        if (value.equals(Optional.of(Value.DRAW))) return Optional.of(Goal.draw(Goal.SAFE_MOVES));
        OptionalInt moves = proofs.anyWin(position, position.turn());
        return moves.stream().mapToObj(Goal::winIn).findFirst();
    }

    /** The most turns that a goal to win allows. */
    static int allowed(Goal goal) {
        return goal.kind() == Goal.Kind.WIN ? Proofs.ANY : goal.moves();
    }
}
