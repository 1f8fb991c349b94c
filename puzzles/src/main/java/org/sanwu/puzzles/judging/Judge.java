package org.sanwu.puzzles.judging;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueFault;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.PuzzleFault;

/**
 * Decides whether a move meets a goal, for puzzles and for lessons' questions alike. It is for one thread at a time,
 * and not the event thread. Where there is no proof it throws a fault for which {@link #isUndecided} holds; it never
 * guesses.
 */
public final class Judge {
    private final Values values;
    private final ResultGoals results;
    private final StoneGoals stones;
    private final PuzzleOpponent opponent;

    public Judge(Values values) {
        this.values = values;
        results = new ResultGoals(values);
        stones = new StoneGoals(values.monitor());
        opponent = new PuzzleOpponent(this, stones);
    }

    /** Whether the fault says only that too little can be proved, as opposed to a damaged table, say. */
    public static boolean isUndecided(FaultException e) {
        return e.fault().reason() == PuzzleFault.NEEDS_TABLE || e.fault().reason() == ValueFault.TOO_DEEP;
    }

    /** What some judging finds, or nothing if it is {@linkplain #isUndecided undecided}. */
    public static <T> Optional<T> ifDecided(Supplier<T> judging) {
        try {
            return Optional.of(judging.get());
        } catch (FaultException e) {
            if (!isUndecided(e)) throw e;
            return Optional.empty();
        }
    }

    public Values values() {
        return values;
    }

    public PuzzleOpponent opponent() {
        return opponent;
    }

    /** Judges an answer, and refutes a mistake; throws the rule that an illegal one breaks. */
    public Verdict judge(Position position, Goal goal, Move move) {
        Position after = position.play(move);
        Verdict verdict = ruling(position, goal, move);
        if (goal.isAboutStones()) return stones.explained(position, goal, verdict);
        if (!verdict.refutation().isEmpty()) return verdict;
        return switch (verdict.kind()) {
            case DRAWS, LOSES, SHORTER_DEFENCE, NO_WIN_IN_TIME ->
                verdict.refutedBy(opponent.refutation(after, position.turn(), verdict));
            default -> verdict;
        };
    }

    private Verdict ruling(Position position, Goal goal, Move move) {
        return switch (goal.kind()) {
            case WIN -> results.win(position, move);
            case WIN_IN -> results.winIn(position, move, goal.moves());
            case DRAW -> results.hold(position, move);
            case KEEP -> ProvedAnswers.of(position, move).orElseGet(() -> results.keep(position, move, false));
            case QUICKEST -> results.keep(position, move, true);
            case TAKE, SAFE, GAIN -> stones.ruling(position, goal, move);
            case MARKED -> throw PuzzleFault.NEEDS_TABLE.exception();
        };
    }

    /** Whether a legal move passes; cheaper than {@link #judge}, which also finds out why not. */
    public boolean meets(Position position, Goal goal, Move move) {
        if (goal.kind() != Goal.Kind.WIN_IN) return ruling(position, goal, move).passes();
        return values.winWithin(position.playUnchecked(move), position.turn(), goal.moves() - 1)
                .isPresent();
    }

    /** Every move that passes, in alphabetical order. */
    public List<Move> solutions(Position position, Goal goal) {
        return position.legalMoves().stream()
                .filter(move -> meets(position, goal, move))
                .toList();
    }

    /** The moves that pass and than which none is known to win quicker, the most natural first. */
    public List<Move> bestSolutions(Position position, Goal goal) {
        if (!goal.isWin()) {
            List<Move> solutions = solutions(position, goal);
            if (solutions.size() < 2 || goal.moves() < 2 || !goal.isAboutStones() || goal.kind() == Goal.Kind.SAFE)
                return Glance.rank(position, solutions);
            int needed = Math.max(1, stones.needed(position, position.turn(), goal));
            return Glance.rank(position, solutions(position, new Goal(goal.kind(), needed, goal.stones())));
        }
        return win(position, position.turn(), goal)
                .map(win -> Glance.rank(
                        position,
                        solutions(position, win.isExact() ? Goal.nearest(Goal.Kind.WIN_IN, win.moves()) : goal)))
                .orElse(List.of());
    }

    /** Whether the result that there is to keep is a draw. */
    public boolean keepsDraw(Position position) {
        return ProvedAnswers.result(position)
                        .orElseGet(
                                () -> ResultGoals.proved(values.prove(position)).outcome())
                == Outcome.DRAW;
    }

    /** The side's win, if it meets this goal to win. */
    Optional<Proof> win(Position position, Side side, Goal goal) {
        if (goal.kind() == Goal.Kind.WIN_IN) return values.winWithin(position, side, goal.moves());
        return Optional.of(ResultGoals.proved(values.measure(position, Values.Effort.LOOK)))
                .filter(proof -> proof.isWinFor(side));
    }

    /**
     * The most that can be proved for the side to move: the shortest win, or else a draw by the tables. Nothing if the
     * game is over or lost, or if a short search beyond the tables finds no win.
     */
    public Optional<Goal> goalOf(Position position) {
        if (position.result().isPresent()) return Optional.empty();
        if (values.inTables(position)
                .filter(proof -> proof.outcome() == Outcome.DRAW)
                .isPresent()) return Optional.of(Goal.draw(Goal.SAFE_MOVES));
        return values.anyWin(position, position.turn()).map(win -> Goal.winIn(win.moves()));
    }
}
