package org.sanwu.analysis.engine.search;

import java.util.function.IntPredicate;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.engine.learning.Evaluator;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.values.ValueLookup;

/**
 * Principal-variation search on {@link Scores}. No move is ever skipped, so a decisive score is a proof, though a
 * shorter win may be hidden. A move that the {@link Evaluator} doubts is searched less deeply at first. A thorough search
 * does that only where the game cannot end before the horizon, so it finds every win within the depth at its true length.
 */
final class AlphaBeta {
    /** A move loses a ply for each such step by which its estimate falls short. */
    private static final int SHORTFALL_A_PLY = 30;

    /** It loses one more after each of these numbers of better-looking moves. */
    private static final int FEW_MOVES = 2;

    private static final int MANY_MOVES = 6;

    /** From this depth, estimating every move pays for the sake of their order alone. */
    private static final int WORTH_ORDERING = 5;

    /** With so few stones, games turn on sacrifices that no estimate sees. */
    private static final int FEW_STONES = 4;

    private final BoardTables tables;
    private final Leaves known;
    private final Evaluator evaluator;
    private final Transpositions memory;
    private final boolean thorough;
    private final Budget budget;
    private final MovePicker top;
    private final MovePicker.Order byEstimate = this::estimate;

    /** Searches on several threads may share a memory. */
    AlphaBeta(
            Rules rules,
            ValueLookup source,
            Evaluator evaluator,
            Transpositions memory,
            boolean thorough,
            Budget budget) {
        this.evaluator = evaluator;
        this.memory = memory;
        this.thorough = thorough;
        this.budget = budget;
        known = new Leaves(source, budget);
        tables = BoardTables.of(rules.board());
        top = new MovePicker(rules);
    }

    /** The worth to the mover of a root move that led to this child; only an upper bound unless it beats the floor. */
    int scoreMove(Side mover, PackedPosition child, int depth, int floor) {
        int score = floor == -Scores.INFINITE
                ? Scores.INFINITE
                : descend(mover, child, depth - 1, 1, floor, floor + 1, top);
        return score > floor ? descend(mover, child, depth - 1, 1, floor, Scores.INFINITE, top) : score;
    }

    /** The best move remembered for a position whose exact score, or else {@link Scores#UNKNOWN}, passes the test. */
    long remembered(PackedPosition position, IntPredicate exactScore) {
        Symmetry symmetry = tables.canonical(position);
        long entry = memory.get(Transpositions.key(position, symmetry));
        boolean exact = Transpositions.bound(entry) == Transpositions.EXACT;
        return exactScore.test(exact ? Transpositions.score(entry) : Scores.UNKNOWN)
                ? Transpositions.move(entry, position.board, symmetry)
                : Transpositions.NO_MOVE;
    }

    private int descend(Side mover, PackedPosition child, int depth, int ply, int alpha, int beta, MovePicker picker) {
        budget.spend();
        boolean again = child.turn == mover;
        int score = known.score(child);
        if (score != Scores.UNKNOWN) score = Scores.earlier(score, ply);
        else if (depth <= 0) score = evaluator.score(child);
        else score = search(child, depth, ply, again ? alpha : -beta, again ? beta : -alpha, picker);
        return again ? score : -score;
    }

    private int search(PackedPosition position, int depth, int ply, int alpha, int beta, MovePicker picker) {
        int quickest = Scores.WON - ply - 1;
        if (alpha >= quickest) return quickest;
        if (beta <= -quickest) return -quickest;

        Symmetry symmetry = tables.canonical(position);
        long key = Transpositions.key(position, symmetry);
        long entry = memory.get(key);
        if (Transpositions.depth(entry) >= depth) {
            int score = Scores.earlier(Transpositions.score(entry), ply);
            int needed =
                    score >= beta ? Transpositions.LOWER : score <= alpha ? Transpositions.UPPER : Transpositions.EXACT;
            if ((Transpositions.bound(entry) & needed) == needed) return score;
        }

        boolean mayReduce =
                depth >= 2 && alpha < Scores.MAX_ESTIMATE && beta > -Scores.MAX_ESTIMATE && mayReduce(position, depth);
        long bestMove = Transpositions.move(entry, position.board, symmetry);
        int best = -Scores.INFINITE;
        int tried = 0;
        MovePicker deeper = picker.deeper();
        if (mayReduce || depth >= WORTH_ORDERING) picker.start(position, bestMove, byEstimate);
        else picker.start(position, bestMove, depth);
        for (long move = picker.playNext(); move != Transpositions.NO_MOVE; move = picker.playNext()) {
            int floor = Math.max(alpha, best);
            int score = mayReduce && !Scores.isDecisive(floor)
                    ? glance(position.turn, picker, tried, depth, ply, floor)
                    : Scores.INFINITE;
            if (score > floor && tried > 0 && depth > 1 && beta > floor + 1) {
                score = descend(position.turn, picker.child, depth - 1, ply + 1, floor, floor + 1, deeper);
            }
            if (score > floor) score = descend(position.turn, picker.child, depth - 1, ply + 1, floor, beta, deeper);
            tried++;
            if (score <= best) continue;
            best = score;
            if (score > alpha) bestMove = move;
            if (score >= beta) {
                picker.reward(move, depth);
                break;
            }
        }
        int bound = best >= beta ? Transpositions.LOWER : best <= alpha ? Transpositions.UPPER : Transpositions.EXACT;
        memory.put(key, symmetry, bestMove, Scores.earlier(best, -ply), depth, bound);
        return best;
    }

    /** What a shallower search makes of the picker's move, or {@link Scores#INFINITE} if it deserves the full depth. */
    private int glance(Side mover, MovePicker picker, int tried, int depth, int ply, int floor) {
        if (tried == 0) return Scores.INFINITE;
        int less = Math.max(0, floor - picker.rank()) / SHORTFALL_A_PLY
                + (tried >= FEW_MOVES ? 1 : 0)
                + (tried >= MANY_MOVES ? 1 : 0);
        if (less == 0) return Scores.INFINITE;
        if (less >= depth - 1 && known.score(picker.child) == Scores.UNKNOWN) return picker.rank();
        return descend(mover, picker.child, depth - 1 - less, ply + 1, floor, floor + 1, picker.deeper());
    }

    private int estimate(PackedPosition parent, long move, PackedPosition child) {
        budget.spend();
        int score = evaluator.score(child);
        return child.turn == parent.turn ? score : -score;
    }

    private boolean mayReduce(PackedPosition position, int plies) {
        if (!thorough && Math.min(position.ownCount(), position.enemyCount()) > FEW_STONES) return true;
        return (position.rules.hasTakePhases() || plies < position.ownHand + position.enemyHand)
                && !Prover.couldTakeEnough(position, true, plies)
                && !Prover.couldTakeEnough(position, false, plies);
    }
}
