package org.sanwu.analysis.engine.search;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.values.Turns;

/**
 * The estimate at the horizon: a weighted sum of {@link Term}s. The mover's threats have their own weights, which does
 * the work of a search of takes at a fraction of its cost.
 */
final class Evaluation {
    private static final int STONES = Term.STONES.column();
    private static final int TURN = Term.TURN.column();
    private static final int LAST_STONES = Term.LAST_STONES.column();
    private static final int FORMED = Term.FORMED.column();
    private static final int OPEN = Term.OPEN.column();
    private static final int HALF_OPEN = Term.HALF_OPEN.column();
    private static final int BEGUN = Term.BEGUN.column();
    private static final int STOPPED = Term.STOPPED.column();
    private static final int THREAT = Term.THREAT.column();
    private static final int DOUBLE_THREAT = Term.DOUBLE_THREAT.column();
    private static final int CLOSERS = Term.CLOSERS.column();
    private static final int UNGUARDED = Term.UNGUARDED.column();
    private static final int SWING = Term.SWING.column();
    private static final int OPENERS = Term.OPENERS.column();
    private static final int ROOM = Term.ROOM.column();
    private static final int CRAMP = Term.CRAMP.column();
    private static final int STUCK = Term.STUCK.column();
    private static final int FIRST_SLIDE = Term.FIRST_SLIDE.column();
    private static final int FIRST_STRIKE = Term.FIRST_STRIKE.column();

    private final BoardTables tables;
    private final Weights weights;

    /** What both sides' sums share: the patterns with a grey stone, and the points next to a free one. */
    private long greyed;

    private int mobile;

    Evaluation(Board board, Weights weights) {
        tables = BoardTables.of(board);
        this.weights = weights;
    }

    int score(PackedPosition position) {
        int hands = position.ownHand + position.enemyHand;
        int sum = sum(position, weights.ofMover(hands), weights.ofOther(hands));
        return Math.max(-Scores.MAX_ESTIMATE, Math.min(Scores.MAX_ESTIMATE, sum));
    }

    /** The sum under any weights for the two sides. */
    int sum(PackedPosition position, int[] ofMover, int[] ofOther) {
        boolean placing = position.phase == Phase.PLACE;
        boolean first = placing && Turns.moverSlidesFirst(position);
        greyed = placing ? tables.once(position.grey) : 0;
        mobile = BoardTables.neighbours(tables.reach(position.board.all() & ~(position.own | position.enemy)));
        long own = tables.reach(position.own);
        long enemy = tables.reach(position.enemy);
        return side(position, true, first, own, enemy, ofMover)
                + side(position, false, placing && !first, enemy, own, ofOther)
                - (position.phase == Phase.TAKE ? ofOther[STONES] : 0);
    }

    private int side(
            PackedPosition position, boolean mover, boolean slidesFirst, long reach, long hostile, int[] weight) {
        Board board = position.board;
        int own = mover ? position.own : position.enemy;
        int enemy = mover ? position.enemy : position.own;
        int hand = mover ? position.ownHand : position.enemyHand;
        int absent = board.all() & ~own;
        int stones = Integer.bitCount(own) + hand;
        long lacksOne = tables.once(absent);
        long lacksTwo = tables.twice(absent);
        long formed = tables.allPatterns & ~lacksOne;
        long nearly = lacksOne & ~lacksTwo;
        long unspoilt = ~(hostile | greyed);
        int guarded = BoardTables.neighbours(hostile);
        int sheltered = board.pointsOf(formed);
        int room = Integer.bitCount(BoardTables.neighbours(reach) & absent & ~enemy);
        int sum = weight[FIRST_SLIDE] * (slidesFirst ? 1 : 0)
                + weight[TURN]
                + weight[STONES] * stones
                + weight[LAST_STONES] * (1 - any(stones ^ 3))
                + weight[FORMED] * Long.bitCount(formed)
                + weight[OPEN] * Long.bitCount(nearly & unspoilt)
                + weight[HALF_OPEN] * Long.bitCount(lacksTwo & ~tables.thrice(absent) & unspoilt)
                + weight[BEGUN] * Long.bitCount(reach & ~hostile & tables.allPatterns)
                + weight[STOPPED] * Long.bitCount(nearly & hostile)
                + weight[OPENERS] * Integer.bitCount(sheltered & mobile & ~guarded)
                + weight[ROOM] * room
                + weight[CRAMP] * Math.max(0, 3 - room)
                + weight[STUCK] * Integer.bitCount(own & ~mobile);

        long rest = nearly & ~hostile & ~(mover ? position.ownBans : position.enemyBans);
        if (rest == 0) return sum;
        int flight = stones == 3 && position.rules.flying() ? board.all() : 0;
        int gaps = 0;
        int closers = 0;
        int sliders = 0;
        for (; rest != 0; rest &= rest - 1) {
            int points = tables.patternPoints[Long.numberOfTrailingZeros(rest)];
            int gap = points & absent;
            int able = own & ~points & (flight | board.neighbours(Integer.numberOfTrailingZeros(gap)));
            gaps |= gap;
            closers |= gap * any(able);
            sliders |= able;
        }
        int threats = hand > 0 ? gaps & ~position.grey : closers;
        return sum
                + weight[FIRST_STRIKE] * (slidesFirst ? any(closers) : 0)
                + weight[THREAT] * any(threats)
                + weight[DOUBLE_THREAT] * any(threats & (threats - 1))
                + weight[CLOSERS] * Integer.bitCount(closers)
                + weight[UNGUARDED] * Integer.bitCount(closers & ~guarded)
                + weight[SWING] * any(sliders & sheltered);
    }

    /** One unless the set is empty, without a branch. */
    private static int any(int points) {
        return -points >>> 31;
    }
}
