package org.sanwu.analysis.engine.proving;

import java.util.concurrent.atomic.AtomicLongArray;
import org.sanwu.analysis.work.ByteSize;

/**
 * Bounds by exact key, in a fixed amount of memory that threads share without locks.
 *
 * <p>A key of 60 bits is shuffled one to one. Its high bits choose a bucket and the entry holds the other 43, so two keys
 * never share an entry, and an entry is a single {@code long} that no race can tear: bits 0-15 the bounds, 16-20 the
 * logarithm of its cost, 21-63 the key. A new entry replaces the cheapest of its bucket.
 */
final class ProofMemory {
    static final int KEY_BITS = 60;
    private static final int KEY_SHIFT = 21;
    private static final int COST_SHIFT = 16;
    private static final int BOUNDS = (1 << COST_SHIFT) - 1;
    private static final int MOST_COST = 31;
    private static final int LEAST_BUCKET_BITS = KEY_BITS - (Long.SIZE - KEY_SHIFT);
    private static final int MOST_BUCKET_BITS = 28;
    private static final int WAYS = 4;

    private final AtomicLongArray entries;
    private final int bucketShift;

    /** Takes the greatest power of two within the size, and at least 4 MiB. */
    ProofMemory(ByteSize size) {
        int fitting = 63 - Long.numberOfLeadingZeros(size.bytes() / (WAYS * Long.BYTES));
        int bucketBits = Math.max(LEAST_BUCKET_BITS, Math.min(MOST_BUCKET_BITS, fitting));
        entries = new AtomicLongArray(WAYS << bucketBits);
        bucketShift = KEY_BITS - bucketBits;
    }

    /** Where a key is kept. Both steps can be undone, so different keys have different addresses. */
    static long address(long key) {
        assert key >>> KEY_BITS == 0;
        return ((key ^ (key >>> 29)) * 0x9E3779B97F4A7C15L) & ((1L << KEY_BITS) - 1);
    }

    private int bucket(long address) {
        return WAYS * (int) (address >>> bucketShift);
    }

    /** Touches every bucket first, in a loop so short that the processor waits for all of them at once. */
    void getAll(long[] addresses, int count, int[] bounds) {
        for (int i = 0; i < count; i++) {
            int first = bucket(addresses[i]);
            bounds[i] = (int) (entries.getOpaque(first) | entries.getOpaque(first + WAYS - 1));
        }
        for (int i = 0; i < count; i++) bounds[i] = get(addresses[i]);
    }

    int get(long address) {
        int first = bucket(address);
        long key = address << KEY_SHIFT;
        long found = 0;
        for (int way = 0; way < WAYS; way++) {
            long entry = entries.getOpaque(first + way);
            found |= entry & ((((entry ^ key) >>> KEY_SHIFT) - 1) >> 63);
        }
        return (int) found & BOUNDS;
    }

    /** Adds to what is known of the key. */
    void put(long address, int bounds, long nodes) {
        int first = bucket(address);
        long key = address << KEY_SHIFT;
        int cost = Math.min(MOST_COST, 64 - Long.numberOfLeadingZeros(nodes));
        int cheapest = first;
        int least = Integer.MAX_VALUE;
        for (int slot = first; slot < first + WAYS; slot++) {
            long entry = entries.getOpaque(slot);
            int paid = ((int) entry >>> COST_SHIFT) & MOST_COST;
            if ((entry ^ key) >>> KEY_SHIFT == 0) {
                entries.setOpaque(slot, key | ((long) Math.max(cost, paid) << COST_SHIFT) | bounds | (entry & BOUNDS));
                return;
            }
            if (paid < least) {
                least = paid;
                cheapest = slot;
            }
        }
        entries.setOpaque(cheapest, key | ((long) cost << COST_SHIFT) | bounds);
    }
}
