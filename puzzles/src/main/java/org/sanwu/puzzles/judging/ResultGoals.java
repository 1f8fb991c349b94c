package org.sanwu.puzzles.judging;

import java.util.Optional;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueFault;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.values.service.Values.Effort;
import org.sanwu.puzzles.judging.Verdict.Kind;
import org.sanwu.puzzles.puzzle.Goal;
import org.sanwu.puzzles.puzzle.PuzzleFault;

/** Judges a legal move against a goal that is about winning, drawing or losing. It finds no refutation. */
record ResultGoals(Values values) {
    /** How many moves past the goal a slower win is looked for beyond the tables. */
    private static final int GRACE = 2;

    /** The longest loss that is looked for after a move that does not win. */
    private static final int QUICK_LOSS = 2;

    Verdict winIn(Position position, Move move, int allowed) {
        Side side = position.turn();
        Position after = position.playUnchecked(move);
        Optional<Proof> inTime = values.winWithin(after, side, allowed - 1);
        if (inTime.isPresent()) return right(position, move, inTime.get().before(position));
        return values.lookForWin(after, side, allowed - 1 + GRACE, Effort.LOOK)
                .or(() -> values.lookForWin(after, side.other(), QUICK_LOSS, Effort.LOOK))
                .or(() -> values.lookUp(after))
                .map(proof -> wrong(move, proof.before(position)))
                .orElse(Verdict.of(move, Kind.NO_WIN_IN_TIME, allowed));
    }

    /** A move that is neither proved nor refuted is held against the length of the position's own win. */
    Verdict win(Position position, Move move) {
        Optional<Proof> worth = values.prove(position, move);
        if (worth.isPresent())
            return worth.get().outcome() == Outcome.WIN ? right(position, move, worth.get()) : wrong(move, worth.get());
        Verdict verdict = winIn(position, move, quickest(position));
        return verdict.kind() == Kind.SLOWER ? Verdict.of(move, Kind.RIGHT_BUT_SLOWER, verdict.moves()) : verdict;
    }

    Verdict hold(Position position, Move move) {
        Proof worth = proved(values.prove(position, move));
        return worth.outcome() == Outcome.LOSS ? wrong(move, worth) : Verdict.of(move, Kind.RIGHT, 0);
    }

    Verdict keep(Position position, Move move, boolean quickestOnly) {
        return switch (proved(values.prove(position)).outcome()) {
            case WIN -> quickestOnly ? winIn(position, move, quickest(position)) : win(position, move);
            case DRAW -> hold(position, move);
            case LOSS -> {
                Proof worth = measured(position.playUnchecked(move));
                boolean longest = worth.moves() == measured(position).moves();
                yield longest ? Verdict.of(move, Kind.RIGHT, 0) : Verdict.of(move, Kind.SHORTER_DEFENCE, worth);
            }
        };
    }

    private int quickest(Position position) {
        return proved(Optional.of(measured(position)).filter(proof -> proof.isWinFor(position.turn())))
                .moves();
    }

    private Proof measured(Position position) {
        Proof proof = proved(values.prove(position));
        // The book and the outcome tables know results whose end no search would ever reach.
        if (proof.length() == Proof.Length.UNKNOWN)
            return values.measure(position, Effort.SURVEY)
                    .filter(Proof::isExact)
                    .orElseThrow(ValueFault.TOO_DEEP::exception);
        return proof.isExact()
                ? proof
                : values.winWithin(position, proof.winner().orElseThrow(), Goal.MOST_MOVES)
                        .orElseThrow();
    }

    private Verdict right(Position position, Move move, Proof win) {
        boolean slower = win.isExact()
                && values.lookForWin(position, position.turn(), win.moves() - 1, Effort.SURVEY)
                        .isPresent();
        return Verdict.of(move, slower ? Kind.RIGHT_BUT_SLOWER : Kind.RIGHT, win);
    }

    private static Verdict wrong(Move move, Proof worth) {
        Kind kind = switch (worth.outcome()) {
            case WIN -> Kind.SLOWER;
            case DRAW -> Kind.DRAWS;
            case LOSS -> Kind.LOSES;
        };
        return Verdict.of(move, kind, worth);
    }

    static Proof proved(Optional<Proof> proof) {
        return proof.orElseThrow(PuzzleFault.NEEDS_TABLE::exception);
    }
}
