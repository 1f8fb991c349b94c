package org.sanwu.analysis.engine.proving;

import java.util.Arrays;

/**
 * Steers the winner toward what is proved already. For each of its likeliest moves it looks two plies further, and
 * counts the defences that no proved answer meets: only those would need a search. The larger a proof, the more this
 * saves. It serves one thread.
 */
final class Steering {
    private static final int CANDIDATES = 8;
    /** What each unanswered defence takes off a move's rank. */
    private static final int UNANSWERED = 200 << Placements.MOVE_BITS;
    /** A defence that is known to succeed counts as so many. */
    private static final int REFUTED = 100;

    private final Lookups lookups;
    private final MoveOrder order;
    private final boolean grey;
    private final int[] defences = new int[Placements.MOST_MOVES];
    private final int[] afterDefence = new int[Placements.MOST_MOVES];
    private final int[] answers = new int[Placements.MOST_MOVES];
    private final int[] afterAnswer = new int[Placements.MOST_MOVES];

    Steering(Lookups lookups, MoveOrder order, boolean grey) {
        this.lookups = lookups;
        this.order = order;
        this.grey = grey;
    }

    /** Changes the ranks of the best of these ranked moves, which stay ahead of the others. */
    void steer(long at, int asked, int[] moves, int count) {
        if (count < 2 || Placements.enemyHand(at) == 0 || Placements.ownHand(at) < 2) return;
        Arrays.sort(moves, 0, count);
        int best = Integer.MIN_VALUE;
        for (int i = count - 1; i >= Math.max(0, count - CANDIDATES); i--) {
            long after = Placements.play(at, moves[i], grey);
            int defenceCount = order.list(after, defences);
            lookups.getAfter(after, defences, defenceCount, afterDefence);
            int rank = moves[i] + REFUTED * UNANSWERED;
            for (int d = 0; d < defenceCount; d++) {
                if (Bounds.open(afterDefence[d], asked) == 0) {
                    if (!Bounds.grants(afterDefence[d], asked)) rank -= REFUTED * UNANSWERED;
                } else if (rank < best || !isAnswered(Placements.play(after, defences[d], grey), asked)) {
                    rank -= UNANSWERED;
                }
                if (rank < 0) break;
            }
            moves[i] = rank;
            best = Math.max(best, rank);
        }
    }

    private boolean isAnswered(long at, int asked) {
        int count = order.list(at, answers);
        lookups.getAfter(at, answers, count, afterAnswer);
        int inAny = Bounds.NONE;
        for (int i = 0; i < count; i++) inAny |= afterAnswer[i];
        return (Bounds.opposed(asked) & ~Bounds.no(inAny)) == 0;
    }
}
