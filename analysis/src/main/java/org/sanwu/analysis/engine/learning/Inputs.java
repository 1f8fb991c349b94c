package org.sanwu.analysis.engine.learning;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.PackedPosition;

/**
 * What the network sees of a position: yes-or-no inputs, 64 to a word, for the mover, for the other side and for both.
 * They only say where things are. What each is worth is learned. Grey points count as free, as they will be for sliding.
 */
final class Inputs {
    private static final int WORDS_A_SIDE = 6;
    static final int WORDS = 2 * WORDS_A_SIDE + 1;
    static final int COUNT = Long.SIZE * WORDS;

    /** Early and late placing, each for the side that will slide first and for the other; a crowded and an open board. */
    static final int STAGES = 6;

    private static final int LATE_HANDS = 9;
    private static final int CROWDED = 15;

    /** Where a word's second set begins, after one of points or one of patterns, and its third after two of points. */
    private static final int AFTER_POINTS = 25;

    private static final int AFTER_PATTERNS = 36;
    private static final int AFTER_TWO = 2 * AFTER_POINTS;

    final long[] words = new long[WORDS];
    private final BoardTables tables;

    Inputs(Board board) {
        tables = BoardTables.of(board);
    }

    /** Each stage has weights of its own. */
    static int stage(PackedPosition position) {
        if (position.phase != Phase.PLACE) return Integer.bitCount(position.own | position.enemy) >= CROWDED ? 4 : 5;
        return (position.ownHand + position.enemyHand > LATE_HANDS ? 0 : 2) + (position.slidesFirst() ? 1 : 0);
    }

    void read(PackedPosition position) {
        Rules rules = position.rules;
        long greyed = tables.once(position.grey);
        int mobile = BoardTables.neighbours(tables.reach(position.board.all() & ~(position.own | position.enemy)));
        side(position, true, greyed, mobile);
        side(position, false, greyed, mobile);
        long setting = (position.phase == Phase.TAKE ? 1 : 0)
                | (position.phase == Phase.TAKE2 ? 2 : 0)
                | (16L << rules.reformBan())
                | (rules.grey() ? 128 : 0)
                | (rules.flying() ? 256 : 0);
        words[WORDS - 1] = position.grey
                | (1L << (AFTER_POINTS + position.ownHand + position.enemyHand))
                | (setting << (AFTER_TWO + 1));
    }

    private void side(PackedPosition position, boolean mover, long greyed, int mobile) {
        Board board = position.board;
        int own = mover ? position.own : position.enemy;
        int enemy = mover ? position.enemy : position.own;
        int stones = mover ? position.ownCount() : position.enemyCount();
        long bans = mover ? position.ownBans : position.enemyBans;
        long longBans = mover ? position.ownLongBans : position.enemyLongBans;
        int absent = board.all() & ~own;
        long hostile = tables.reach(enemy);
        int guarded = BoardTables.neighbours(hostile);
        long lacksOne = tables.once(absent);
        long lacksTwo = tables.twice(absent);
        long nearly = lacksOne & ~lacksTwo;
        long formed = tables.allPatterns & ~lacksOne;
        long halfOpen = lacksTwo & ~tables.thrice(absent) & ~(hostile | greyed);
        int flight = stones == 3 && position.rules.flying() ? board.all() : 0;

        // A gap completes a pattern. It can be closed if a stone from outside the pattern, a slider, is next to it.
        int gaps = 0;
        int closable = 0;
        int sliders = 0;
        for (long rest = nearly & ~hostile & ~bans; rest != 0; rest &= rest - 1) {
            int points = tables.patternPoints[Long.numberOfTrailingZeros(rest)];
            int gap = points & absent;
            int able = own & ~points & (flight | board.neighbours(Integer.numberOfTrailingZeros(gap)));
            gaps |= gap;
            closable |= able == 0 ? 0 : gap;
            sliders |= able;
        }
        int sheltered = board.pointsOf(formed);
        int threats = position.phase == Phase.PLACE ? gaps & ~position.grey : closable;
        int room = Math.min(13, Integer.bitCount(BoardTables.neighbours(tables.reach(own)) & absent & ~enemy));
        int at = mover ? 0 : WORDS_A_SIDE;
        words[at] = pair(own, gaps & ~position.grey) | (1L << (AFTER_TWO + stones));
        words[at + 1] = pair(closable & guarded, closable & ~guarded) | (1L << (AFTER_TWO + room));
        words[at + 2] = formed | ((long) (sheltered & mobile & ~guarded) << AFTER_PATTERNS);
        words[at + 3] = halfOpen | ((long) (gaps & position.grey) << AFTER_PATTERNS);
        words[at + 4] = (nearly & hostile) | ((long) sliders << AFTER_PATTERNS);
        long passing = position.phase == Phase.PLACE
                ? pair(forks(halfOpen) & absent, 0)
                : pair(board.pointsOf(bans & ~longBans) & absent, board.pointsOf(longBans) & absent);
        long flags = (1L << Math.min(3, Integer.bitCount(threats)))
                | ((sliders & sheltered) != 0 ? 16 : 0)
                | (flight != 0 ? 32 : 0);
        words[at + 5] = passing | (flags << AFTER_TWO);
    }

    /** The points that lie in two of these patterns. */
    private int forks(long patterns) {
        int once = 0;
        int twice = 0;
        for (long rest = patterns; rest != 0; rest &= rest - 1) {
            int points = tables.patternPoints[Long.numberOfTrailingZeros(rest)];
            twice |= once & points;
            once |= points;
        }
        return twice;
    }

    private static long pair(int first, int second) {
        return first | ((long) second << AFTER_POINTS);
    }
}
