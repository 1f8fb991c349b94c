package org.sanwu.analysis.engine.search;

import java.time.Duration;

/** When the engine stops: at whichever comes first. A depth or a number of nodes gives the same answer on every run. */
public record SearchLimit(int depth, long nodes, Duration time) {
    private static final Duration FOR_EVER = Duration.ofDays(365);

    /** Until the answer is exact or the search is cancelled. */
    public static final SearchLimit NONE = new SearchLimit(100, Long.MAX_VALUE, FOR_EVER);

    public static SearchLimit ofDepth(int plies) {
        return new SearchLimit(Math.min(plies, NONE.depth), NONE.nodes, FOR_EVER);
    }

    public static SearchLimit ofNodes(long nodes) {
        return new SearchLimit(NONE.depth, nodes, FOR_EVER);
    }

    public static SearchLimit ofTime(Duration time) {
        return new SearchLimit(NONE.depth, NONE.nodes, time.compareTo(FOR_EVER) < 0 ? time : FOR_EVER);
    }

    /** Whether a depth is named, within which every win must be found. Any other search is more selective. */
    boolean isThorough() {
        return depth < NONE.depth;
    }

    /** All cores, unless the answer must be repeatable. */
    int threads() {
        return isThorough() || nodes < NONE.nodes ? 1 : Runtime.getRuntime().availableProcessors();
    }

    /** The size of a transposition table that suits such a search, from 4 KiB to 32 MiB. */
    int memoryBits() {
        long expected = Math.min(nodes, 5000 * time.toMillis()) / 4;
        return Math.max(8, Math.min(Math.min(21, 4 + 3 * depth / 2), 64 - Long.numberOfLeadingZeros(expected)));
    }
}
