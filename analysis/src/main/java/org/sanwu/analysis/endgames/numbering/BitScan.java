package org.sanwu.analysis.endgames.numbering;

/** Lists the set bits of a bitmap. */
public final class BitScan {
    /** How much room a list needs beyond its entries. */
    public static final int SPARE = 4;

    private BitScan() {}

    /** Appends {@code base} plus the place of each set bit, and returns the list's new length. */
    public static int append(long bits, int base, int[] list, int length) {
        long rest = bits;
        int at = length;
        // Four at a time, needed or not: the loop's end is then easier to predict.
        do {
            list[at] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            list[at + 1] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            list[at + 2] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            list[at + 3] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            at += 4;
        } while (rest != 0);
        return length + Long.bitCount(bits);
    }
}
