package org.sanwu.analysis.engine;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.packed.PackedPosition;

/**
 * The estimate at the horizon: a weighted sum of {@link Term}s. The mover's threats have their own weights, which does
 * the work of a search of takes at a fraction of its cost.
 */
@SuppressWarnings("EnumOrdinal") // A term's ordinal is its place in a row of weights.
final class Evaluation {
    private final BoardTables tables;
    private final Weights weights;
    private final int[] terms = new int[2 * Term.COUNT];

    Evaluation(Board board, Weights weights) {
        tables = BoardTables.of(board);
        this.weights = weights;
    }

    int score(PackedPosition position) {
        int[] counts = terms(position);
        int[] row = weights.row(position.ownHand + position.enemyHand);
        int sum = 0;
        for (int i = 0; i < 2 * Term.COUNT; i++) sum += counts[i] * row[i];
        return Math.max(-Scores.MAX_ESTIMATE, Math.min(Scores.MAX_ESTIMATE, sum));
    }

    /** The mover's terms and then the other side's, valid until the next call. */
    int[] terms(PackedPosition position) {
        boolean placing = position.phase == Phase.PLACE;
        boolean first = placing && Turns.moverSlidesFirst(position);
        count(position, position.own, position.enemy, position.ownHand, position.ownBans, first, 0);
        count(
                position,
                position.enemy,
                position.own,
                position.enemyHand,
                position.enemyBans,
                placing && !first,
                Term.COUNT);
        if (position.phase == Phase.TAKE) terms[Term.COUNT + Term.STONES.ordinal()]--;
        return terms;
    }

    private void count(PackedPosition position, int own, int enemy, int hand, long bans, boolean first, int at) {
        Board board = position.board;
        int absent = board.all() & ~own;
        int free = absent & ~enemy;
        int stones = Integer.bitCount(own) + hand;
        long lacksOne = tables.once(absent);
        long lacksTwo = tables.twice(absent);
        long formed = tables.allPatterns & ~lacksOne;
        long nearly = lacksOne & ~lacksTwo;
        long hostile = tables.once(enemy);
        long spoilt = hostile | tables.once(position.grey);
        boolean flies = stones == 3 && position.rules.flying();

        int gaps = 0;
        int closers = 0;
        int sliders = 0;
        for (long rest = nearly & ~hostile & ~bans; rest != 0; rest &= rest - 1) {
            int points = tables.patternPoints[Long.numberOfTrailingZeros(rest)];
            int gap = points & absent;
            int able = own & ~points & (flies ? -1 : board.neighbours(Integer.numberOfTrailingZeros(gap)));
            gaps |= gap;
            closers |= gap & (-able >> 31);
            sliders |= able;
        }
        int threats = hand > 0 ? gaps & ~position.grey : closers;
        int sheltered = board.pointsOf(formed);
        int guarded = tables.around(enemy);
        int mobile = tables.around(free);
        int room = Integer.bitCount(tables.around(own) & free);

        set(at, Term.TURN, 1);
        set(at, Term.STONES, stones);
        set(at, Term.LAST_STONES, stones == 3 ? 1 : 0);
        set(at, Term.FORMED, Long.bitCount(formed));
        set(at, Term.OPEN, Long.bitCount(nearly & ~spoilt));
        set(at, Term.HALF_OPEN, Long.bitCount(lacksTwo & ~tables.thrice(absent) & ~spoilt));
        set(at, Term.BEGUN, Long.bitCount(tables.once(own) & ~hostile));
        set(at, Term.STOPPED, Long.bitCount(nearly & hostile));
        set(at, Term.THREAT, any(threats));
        set(at, Term.DOUBLE_THREAT, any(threats & (threats - 1)));
        set(at, Term.CLOSERS, Integer.bitCount(closers));
        set(at, Term.UNGUARDED, Integer.bitCount(closers & ~guarded));
        set(at, Term.SWING, any(sliders & sheltered));
        set(at, Term.OPENERS, Integer.bitCount(sheltered & mobile & ~guarded));
        set(at, Term.ROOM, room);
        set(at, Term.CRAMP, Math.max(0, 3 - room));
        set(at, Term.STUCK, Integer.bitCount(own & ~mobile));
        set(at, Term.FIRST_SLIDE, first ? 1 : 0);
        set(at, Term.FIRST_STRIKE, first ? any(closers) : 0);
    }

    private void set(int at, Term term, int count) {
        terms[at + term.ordinal()] = count;
    }

    /** One if the set has a point, without a branch. */
    private static int any(int points) {
        return -points >>> 31;
    }
}
