package org.sanwu.analysis.engine.learning;

import java.util.Arrays;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;

/**
 * Estimates positions without searching: the lead in stones, plus what a {@link Network} makes of the rest. It keeps
 * the units' sums from the last position and adds only what has changed, so an instance serves one thread.
 */
public final class Evaluator {
    /** What a stone counts in a score. */
    public static final int STONE = 100;

    /** The score at which the odds of winning are e to 1. */
    static final double ODDS_SCALE = 80;

    private static final int MOST = 40 * STONE;

    /** Each unit's sum is kept 2^15 too high, so that it borrows nothing from the next and its top bit is its sign. */
    private static final long TOP_BITS = 0x8000_8000_8000_8000L;

    private static final long EVEN_UNITS = 0x0000_FFFF_0000_FFFFL;

    private final long[] changes;
    private final Inputs inputs;
    private final long[] seen = new long[Inputs.STAGES * Inputs.WORDS];
    private final long[] sums = new long[Inputs.STAGES * Network.LONGS];
    private final int[] changed = new int[Inputs.COUNT];

    public Evaluator(Board board, Network network) {
        changes = network.changes;
        inputs = new Inputs(board);
        Arrays.fill(sums, TOP_BITS);
    }

    /** With the shipped network of the rules' board. */
    public static Evaluator of(Rules rules) {
        return new Evaluator(rules.board(), Network.shipped(rules.board()));
    }

    /** The expected result of a score: 0 for a loss, a half for a draw, 1 for a win. */
    public static double chance(double score) {
        return 1 / (1 + Math.exp(-score / ODDS_SCALE));
    }

    /** The worth of an unfinished position to the side to move. */
    public int score(PackedPosition position) {
        inputs.read(position);
        int stage = Inputs.stage(position);
        int score = STONE * (position.ownCount() - position.enemyCount())
                + output(stage, findChanges(stage)) / Network.FINENESS;
        return Math.max(-MOST, Math.min(MOST, score));
    }

    private int findChanges(int stage) {
        int count = 0;
        for (int word = 0; word < Inputs.WORDS; word++) {
            int at = stage * Inputs.WORDS + word;
            long now = inputs.words[word];
            for (long rest = now ^ seen[at]; rest != 0; rest &= rest - 1) {
                int bit = Long.numberOfTrailingZeros(rest);
                changed[count++] = (2 * (at * Long.SIZE + bit) + ((int) (now >>> bit) & 1)) * Network.LONGS;
            }
            seen[at] = now;
        }
        return count;
    }

    private int output(int stage, int count) {
        int total = 0;
        for (int block = 0; block < Network.LONGS; block += 4) {
            int at = stage * Network.LONGS + block;
            long a = sums[at];
            long b = sums[at + 1];
            long c = sums[at + 2];
            long d = sums[at + 3];
            for (int i = 0; i < count; i++) {
                int row = changed[i] + block;
                a += changes[row];
                b += changes[row + 1];
                c += changes[row + 2];
                d += changes[row + 3];
            }
            sums[at] = a;
            sums[at + 1] = b;
            sums[at + 2] = c;
            sums[at + 3] = d;
            total += balance(active(a) + active(b)) + balance(active(c) + active(d));
        }
        return total;
    }

    /** Four sums, with zero for those that are negative. */
    private static long active(long four) {
        long signs = four & TOP_BITS;
        return four & (signs - (signs >>> 15));
    }

    /** The even ones of four less the odd ones. */
    private static int balance(long four) {
        long halves = (four & EVEN_UNITS) - ((four >>> Short.SIZE) & EVEN_UNITS);
        return (int) ((halves + (halves << Integer.SIZE) + (1L << 31)) >> Integer.SIZE);
    }
}
