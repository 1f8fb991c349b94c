package org.sanwu.analysis.endgames.blocks;

import java.util.ArrayDeque;
import java.util.Deque;

/** Bounds the unpacked blocks that a store's tables keep. The oldest go first, so a hit costs no bookkeeping. */
public final class BlockCache {
    private record Kept(long bytes, Runnable drop) {}

    private final long capacity;
    private final Deque<Kept> kept = new ArrayDeque<>();
    private long used;

    public BlockCache(long capacity) {
        this.capacity = capacity;
    }

    public synchronized void add(long bytes, Runnable drop) {
        used += bytes;
        while (used > capacity && !kept.isEmpty()) {
            Kept oldest = kept.remove();
            used -= oldest.bytes();
            oldest.drop().run();
        }
        kept.add(new Kept(bytes, drop));
    }
}
