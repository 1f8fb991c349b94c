package org.sanwu.analysis.endgames.numbering;

/**
 * Numbers the sets of {@code size} points in numeric order. The sets on the first n points come first, so one ranking
 * serves every board and every slice.
 */
public final class Ranking {
    private static final int MOST = 13;
    private static final int HIGH_BITS = 13;
    private static final char[] LOW = new char[1 << 12];

    // One static array for all sizes: the compiler knows its length and drops the bounds check.
    private static final int[] HIGH = new int[16 << HIGH_BITS];

    static {
        char[] seen = new char[13];
        for (int low = 0; low < LOW.length; low++) LOW[low] = seen[Integer.bitCount(low)]++;
        for (int size = 0; size <= MOST; size++) {
            int before = 0;
            for (int high = 0; high < 1 << HIGH_BITS; high++) {
                HIGH[(size << HIGH_BITS) | high] = before;
                int rest = size - Integer.bitCount(high);
                if (rest >= 0 && rest <= 12) before += seen[rest];
            }
        }
    }

    private Ranking() {}

    /** The number of a set of {@code size} points. */
    public static int rank(int size, int set) {
        assert size <= MOST && Integer.bitCount(set) == size;
        return HIGH[((size << HIGH_BITS) | (set >>> 12)) & ((16 << HIGH_BITS) - 1)] + LOW[set & 4095];
    }

    /** How many sets of {@code size} there are among so many points. */
    public static int count(int points, int size) {
        long count = 1;
        for (int i = 0; i < size; i++) count = count * (points - i) / (i + 1);
        return (int) count;
    }

    /** All those sets in order. */
    public static int[] sets(int points, int size) {
        int[] sets = new int[count(points, size)];
        int set = (1 << size) - 1;
        for (int i = 0; i < sets.length; i++) {
            sets[i] = set;
            int carried = set + Integer.lowestOneBit(set);
            set = carried | ((set ^ carried) >>> (2 + Integer.numberOfTrailingZeros(set)));
        }
        return sets;
    }
}
