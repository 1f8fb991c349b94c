package org.sanwu.db.search.scan;

import org.sanwu.analysis.endgames.features.Condition;

/** Counts one segment's hits by result. */
final class Tallier extends SegmentSearch.Taker {
    /** Leaves room in each packed count for one more batch. */
    private static final long NEARLY_FULL =
            (1L << (Verdicts.COUNT_BITS - 1)) * (Verdicts.weight(0) | Verdicts.weight(1) | Verdicts.weight(2));

    private Counts.Split counted = Counts.Split.NONE;
    private long packed;

    private Tallier() {}

    static Counts.Split count(TableSegment segment, Condition condition) {
        Tallier tallier = new Tallier();
        new SegmentSearch(segment, condition).collect(tallier, 0, segment.maxDoc());
        return tallier.counted.plus(Verdicts.split(tallier.packed));
    }

    @Override
    void take(int doc, int code) {
        collectMany(Verdicts.weight(code));
    }

    /** Takes a sum of {@link Verdicts#weights}: the hits that the value decides come in bulk. */
    void collectMany(long weights) {
        packed += weights;
        if ((packed & NEARLY_FULL) == 0) return;
        counted = counted.plus(Verdicts.split(packed));
        packed = 0;
    }
}
