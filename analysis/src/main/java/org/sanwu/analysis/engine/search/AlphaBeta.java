package org.sanwu.analysis.engine.search;

import java.util.function.IntPredicate;
import java.util.function.ToIntBiFunction;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.engine.learning.Evaluator;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.PackedPosition;

/**
 * Principal-variation search on {@link Scores}. No move is ever skipped, so a decisive score is a proof, though a hit
 * in a table may hide a shorter win beyond the depth. Moves are searched less deeply only where the game cannot end
 * before the horizon, so every win within the depth is found at its true length.
 */
final class AlphaBeta {
    private static final int FULLY_SEARCHED = 3;

    private final BoardTables tables;
    private final KnownValues known;
    private final Evaluator evaluator;
    private final Transpositions memory;
    private final Budget budget;
    private final MovePicker top;
    private final ToIntBiFunction<Side, PackedPosition> estimate = this::estimate;
    static int[] P = {2, 30, 2, 6, 0, 10, 0, 0};

    AlphaBeta(Rules rules, KnownValues known, Evaluator evaluator, int memoryBits, Budget budget) {
        this.known = known;
        this.budget = budget;
        tables = BoardTables.of(rules.board());
        this.evaluator = evaluator;
        memory = new Transpositions(memoryBits);
        top = new MovePicker(rules);
    }

    /** The worth to the mover of a root move that led to this child; a bound if it lies outside the window. */
    int scoreMove(Side mover, PackedPosition child, int depth, int alpha, int beta) {
        return descend(mover, child, depth - 1, 1, alpha, beta, top);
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

        boolean mayReduce = depth >= 3 && cannotEnd(position, depth);
        boolean ranked = depth >= P[0];
        long bestMove = Transpositions.move(entry, position.board, symmetry);
        int best = -Scores.INFINITE;
        int tried = 0;
        MovePicker deeper = picker.deeper();
        if (ranked) picker.start(position, bestMove, estimate);
        else picker.start(position, bestMove, depth);
        for (long move = picker.playNext(); move != Transpositions.NO_MOVE; move = picker.playNext()) {
            int floor = Math.max(alpha, best);
            int score = Scores.INFINITE;
            if (ranked && tried > 0 && !Scores.isDecisive(floor)) {
                int less = Math.max(0, floor - picker.worth() + P[4]) / P[1]
                        + (tried >= P[2] ? 1 : 0)
                        + (tried >= P[3] ? 1 : 0);
                if (less > 0)
                    score = descend(position.turn, picker.child, depth - 1 - less, ply + 1, floor, floor + 1, deeper);
            } else if (!ranked && mayReduce && tried >= FULLY_SEARCHED && picker.wasQuiet()) {
                score = descend(position.turn, picker.child, depth - 3, ply + 1, floor, floor + 1, deeper);
            }
            if (score > floor && tried > 0 && depth > 1 && beta > floor + 1) {
                score = descend(position.turn, picker.child, depth - 1, ply + 1, floor, floor + 1, deeper);
            }
            if (score > floor)
                score = descend(
                        position.turn,
                        picker.child,
                        depth - 1 + (P[6] > 0 && ranked && tried == 0 && ply < 30 && picker.leads(P[6]) ? 1 : 0),
                        ply + 1,
                        floor,
                        beta,
                        deeper);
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

    private int estimate(Side mover, PackedPosition child) {
        budget.spend();
        int score = evaluator.score(child);
        return child.turn == mover ? score : -score;
    }

    private static boolean cannotEnd(PackedPosition position, int plies) {
        return (position.rules.hasTakePhases() || plies < position.ownHand + position.enemyHand)
                && !Prover.couldTakeEnough(position, true, plies)
                && !Prover.couldTakeEnough(position, false, plies);
    }
}
