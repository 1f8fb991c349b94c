package org.sanwu.analysis.engine.proving;

/**
 * One thread's bounds of the very last plies, in a table small enough for the processor's cache. As in {@link
 * ProofMemory}, the slot and the entry together spell out the address. A new entry replaces the old.
 */
final class RecentBounds {
    private static final int BOUNDS_BITS = 16;
    private static final int LEAST_BITS = ProofMemory.KEY_BITS + BOUNDS_BITS - Long.SIZE;
    private static final int MOST_BITS = 14;

    private final long[] entries;
    private final int shift;

    /** Sized for a search of so many placements. */
    RecentBounds(int placements) {
        int bits = Math.max(LEAST_BITS, Math.min(MOST_BITS, placements + 2));
        entries = new long[1 << bits];
        shift = ProofMemory.KEY_BITS - bits;
    }

    int get(long address) {
        long difference = entries[(int) (address >>> shift)] ^ (address << BOUNDS_BITS);
        return (int) (difference & (((difference >>> BOUNDS_BITS) - 1) >> 63));
    }

    /** As {@link ProofMemory#getAll}. */
    void getAll(long[] addresses, int count, int[] bounds) {
        for (int i = 0; i < count; i++) bounds[i] = get(addresses[i]);
    }

    void put(long address, int bounds) {
        entries[(int) (address >>> shift)] = (address << BOUNDS_BITS) | bounds;
    }
}
