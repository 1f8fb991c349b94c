package org.sanwu.db.search.scan;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.apache.lucene.search.CollectionTerminatedException;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.work.Monitor;

/**
 * Every hit once, in an order that a seed fixes. It draws a slice and takes the first new hit from a random slot on.
 * That is varied and starts at once, which a uniform draw, needing the full count first, would not.
 */
final class Shuffle extends SegmentSearch.Taker {
    private final List<SegmentSearch> searches;
    private final Random random;
    private final Monitor monitor;
    private final Set<Long> shown = new HashSet<>();

    /** The slices not yet known to be used up: the segment in the high half, the first document in the low. */
    private final long[] slices;

    private int slicesLeft;
    private int segment;
    private @Nullable Hit taken;

    Shuffle(List<TableSegment> segments, Condition condition, long seed, Monitor monitor) {
        searches = SegmentSearch.each(segments, condition);
        random = new Random(seed);
        this.monitor = monitor;
        LongStream.Builder promising = LongStream.builder();
        for (int i = 0; i < segments.size(); i++) {
            for (int doc = 0;
                    doc < segments.get(i).maxDoc();
                    doc += segments.get(i).slots()) {
                if (searches.get(i).scorer.bestCode(doc, ValueCode.MAX) >= 0) promising.add(((long) i << 32) | doc);
            }
        }
        slices = promising.build().toArray();
        slicesLeft = slices.length;
    }

    /** Nothing once every hit has been given. */
    Optional<Hit> next() {
        while (slicesLeft > 0) {
            int drawn = random.nextInt(slicesLeft);
            Hit hit = nextIn(slices[drawn]);
            if (hit != null) return Optional.of(hit);
            slices[drawn] = slices[--slicesLeft];
            monitor.progress(1 - (double) slicesLeft / slices.length);
        }
        return Optional.empty();
    }

    private @Nullable Hit nextIn(long slice) {
        segment = (int) (slice >>> 32);
        SegmentSearch search = searches.get(segment);
        int first = (int) slice;
        int start = first + random.nextInt(search.segment.slots());
        try {
            search.collect(this, start, first + search.segment.slots());
            search.collect(this, first, start);
            return null;
        } catch (CollectionTerminatedException found) {
            return taken;
        }
    }

    @Override
    void take(int doc, int code) {
        if (!shown.add(((long) segment << 32) | doc)) return;
        taken = searches.get(segment).segment.hit(doc, code);
        throw new CollectionTerminatedException();
    }
}
