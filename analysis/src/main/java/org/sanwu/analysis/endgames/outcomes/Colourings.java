package org.sanwu.analysis.endgames.outcomes;

import java.util.function.IntPredicate;

/**
 * A <em>colouring</em> says whose each of a slice's n stones is: its bit i, or <em>variable</em> i, belongs to the i-th
 * occupied point. A <em>cube</em> has a bit for each of the 2^n colourings. The first six variables pick a bit within a
 * word, and the others pick the word.
 */
public final class Colourings {
    /** How many variables lie within a word. */
    public static final int INNER = 6;

    private static final long[] WHERE_SET = new long[INNER];
    private static final long[] WITH_COUNT = new long[INNER + 1];

    static {
        for (int bit = 0; bit < Long.SIZE; bit++) {
            WITH_COUNT[Integer.bitCount(bit)] |= 1L << bit;
            for (int variable = 0; variable < INNER; variable++)
                WHERE_SET[variable] |= (long) ((bit >> variable) & 1) << bit;
        }
    }

    private Colourings() {}

    /** The length of a cube. */
    public static int words(int stones) {
        return 1 << (stones - INNER);
    }

    /** The bits of any word in which this inner variable is set. */
    public static long whereSet(int variable) {
        return WHERE_SET[variable];
    }

    /** The bits of a cube's word in which exactly so many variables are set. */
    public static long withCount(int word, int count) {
        int inner = count - Integer.bitCount(word);
        return inner < 0 || inner > INNER ? 0 : WITH_COUNT[inner];
    }

    /** The bits of a cube's word whose count of set variables passes a test, indexed by the word's own bit count. */
    public static long[] byCount(int stones, IntPredicate test) {
        long[] masks = new long[stones - INNER + 1];
        for (int outer = 0; outer < masks.length; outer++) {
            for (int inner = 0; inner <= INNER; inner++) {
                if (test.test(outer + inner)) masks[outer] |= WITH_COUNT[inner];
            }
        }
        return masks;
    }
}
