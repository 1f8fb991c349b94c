package org.sanwu.analysis.engine.proving;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.BoardTables;

/**
 * Lists a position's placements and ranks them, to make the proof small. That is not the same as playing well. Most of
 * a proof is a side with a safe lead against every defence, and there each take multiplies the positions. So that side
 * spoils the enemy's lines rather than builds its own, and keeps to the stones that it has taken in other lines. The
 * weights are those that gave the fewest nodes. It serves one thread.
 */
final class MoveOrder {
    /** With fewer placements left, the estimate costs more than it saves. */
    private static final int ESTIMATED_FROM = 9;

    private static final int ESTIMATE = 4;
    private static final int BLOCK = 700;
    private static final int BREAK_THREAT = 500;
    private static final Weights LEVEL = new Weights(450, 100, 300, 60, 100, 20, 40, 30, 60, 20);
    private static final Weights AHEAD = new Weights(0, 50, 0, 60, 125, 55, 50, 0, 45, 10);
    /** The worth of a stone that was the one to take every time. Each settled position fades it by one part in 256. */
    private static final int HABIT = 800;

    private static final int HABIT_SHIFT = 8;
    private static final int HABIT_FROM = 5;

    /** For a placement: taking at all, making a threat or two, spoiling a begun line or two, and what lies around. */
    private record Weights(
            int take,
            int threat,
            int fork,
            int spoil,
            int spoilFork,
            int emptyLine,
            int greyNeighbour,
            int takeFromBegun,
            int takeFromOwnLine,
            int takeAmongEnemies) {}

    private static final int TAKE_AMONG_OWN = 20;

    private final Board board;
    private final BoardTables tables;
    private final boolean greys;
    private final Estimates estimates;
    /** For each side and stone, how often it was lately the one to take, as a rank shifted left by {@link #HABIT_SHIFT}. */
    private final int[][] habits = new int[2][Placements.POINTS];

    MoveOrder(Rules rules, Estimates estimates) {
        this.estimates = estimates;
        board = rules.board();
        tables = BoardTables.of(board);
        greys = rules.grey();
    }

    /** Writes the moves without ranks and returns their number. */
    int list(long at, int[] moves) {
        int vacant = Placements.vacant(at);
        int enemy = Placements.enemy(at);
        int closing = enemy == 0 ? 0 : tables.gaps(Placements.own(at), vacant);
        int takeable = closing == 0 ? 0 : board.takeable(enemy);
        int count = 0;
        for (int points = closing; points != 0; points &= points - 1) {
            for (int stones = takeable; stones != 0; stones &= stones - 1) {
                moves[count++] =
                        Placements.move(Integer.numberOfTrailingZeros(points), Integer.numberOfTrailingZeros(stones));
            }
        }
        for (int points = vacant & ~closing; points != 0; points &= points - 1) {
            moves[count++] = Placements.move(Integer.numberOfTrailingZeros(points), Placements.NO_TAKE);
        }
        return count;
    }

    /** Writes each move's rank above it. */
    void rank(long at, int[] moves, int count) {
        int own = Placements.own(at);
        int enemy = Placements.enemy(at);
        int grey = Placements.grey(at);
        long ownOnce = tables.once(own);
        long ownTwice = tables.twice(own);
        long enemyOnce = tables.once(enemy);
        long enemyTwice = tables.twice(enemy);
        long open = ~tables.once(grey);
        long ownBegun = ownOnce & ~ownTwice & ~enemyOnce & open;
        long enemyBegun = enemyOnce & ~enemyTwice & ~ownOnce & open;
        long threats = enemyTwice & ~ownOnce & open;
        long empty = ~ownOnce & ~enemyOnce & open;
        Weights weight = Placements.count(at) > Placements.count(Placements.pass(at)) ? AHEAD : LEVEL;
        int[] habit = habits[Placements.left(at) & 1];
        for (int i = 0; i < count; i++) {
            int to = Placements.to(moves[i]);
            int take = Placements.take(moves[i]);
            long lines = board.patternsThrough(to);
            int built = Long.bitCount(lines & ownBegun);
            int spoilt = Long.bitCount(lines & enemyBegun);
            int rank = BLOCK * Long.bitCount(lines & threats)
                    + weight.threat * built
                    + weight.fork * (built >> 1)
                    + weight.spoil * spoilt
                    + weight.spoilFork * (spoilt >> 1)
                    + weight.emptyLine * Long.bitCount(lines & empty)
                    + weight.greyNeighbour * Integer.bitCount(board.neighbours(to) & grey);
            if (take != Placements.NO_TAKE) {
                long broken = board.patternsThrough(take) & ~lines;
                rank += weight.take
                        + (habit[take] >> HABIT_SHIFT)
                        + BREAK_THREAT * Long.bitCount(broken & threats)
                        + weight.takeFromBegun * Long.bitCount(broken & enemyBegun)
                        + weight.takeFromOwnLine * Long.bitCount(broken & ownTwice)
                        + TAKE_AMONG_OWN * Integer.bitCount(board.neighbours(take) & own)
                        - weight.takeAmongEnemies * Integer.bitCount(board.neighbours(take) & enemy);
            }
            moves[i] |= rank << Placements.MOVE_BITS;
        }
        if (Placements.left(at) < ESTIMATED_FROM || !estimates.isInDoubt(at)) return;
        for (int i = 0; i < count; i++) {
            moves[i] -= (ESTIMATE * estimates.estimate(Placements.play(at, moves[i], greys))) << Placements.MOVE_BITS;
        }
    }

    /** Takes note of a move that settled its position. */
    void reward(int left, int move) {
        if (left < HABIT_FROM) return;
        int[] habit = habits[left & 1];
        for (int stone = 0; stone < Placements.POINTS; stone++) habit[stone] -= habit[stone] >> HABIT_SHIFT;
        if (Placements.take(move) != Placements.NO_TAKE) habit[Placements.take(move)] += HABIT;
    }

    /** Brings the best of the moves from {@code first} on to that place, and returns it without its rank. */
    static int next(int[] moves, int first, int count) {
        int best = first;
        for (int i = first + 1; i < count; i++) {
            if (moves[i] > moves[best]) best = i;
        }
        int move = moves[best];
        moves[best] = moves[first];
        return move & ((1 << Placements.MOVE_BITS) - 1);
    }
}
