package org.sanwu.db.search;

import java.io.IOException;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.apache.lucene.search.Scorable;
import org.sanwu.analysis.features.Condition;
import org.sanwu.analysis.features.Field;
import org.sanwu.analysis.features.FieldTerm;
import org.sanwu.analysis.tables.ValueCode;
import org.sanwu.analysis.work.Monitor;

/**
 * One page of hits, deepest first. Slices are visited in the order of the best hit that each could hold, so a hit is
 * final as soon as no later slice can beat it, and no slice is read twice.
 *
 * <p>A hit's place in the order is a key: its code, inverted, in bits 46-61, its segment in 31-45, its document in 0-30.
 */
final class DeepestFirst extends SegmentSearch.Taker {
    /** Bounds the memory for hits that are not final yet. */
    static final int PAGE = 1 << 18;

    private static final long START = -1;

    private final List<SegmentSearch> searches;
    private final long after;
    private final Consumer<Hit> sink;
    private final NavigableSet<Long> pending = new TreeSet<>();
    private int room;
    private long last;
    private long visiting;

    private DeepestFirst(List<SegmentSearch> searches, long after, int room, Consumer<Hit> sink) {
        this.searches = searches;
        this.after = after;
        this.room = room;
        this.sink = sink;
    }

    /** Hands over up to {@code limit} hits, found a page at a time, and returns their number. */
    static long find(
            List<TableSegment> segments,
            Condition condition,
            long limit,
            int page,
            Consumer<Hit> sink,
            Monitor monitor) {
        long found = 0;
        long after = START;
        while (found < limit) {
            Condition rest = after == START
                    ? condition
                    : Condition.all(
                            List.of(condition, new FieldTerm(Field.DEPTH, code(after), FieldTerm.OPEN).negate()));
            int size = (int) Math.min(page, limit - found);
            DeepestFirst search = new DeepestFirst(
                    segments.stream()
                            .map(segment -> new SegmentSearch(segment, rest))
                            .toList(),
                    after,
                    size,
                    sink);
            search.run(monitor);
            found += size - search.room;
            if (search.room > 0) break;
            after = search.last;
        }
        return found;
    }

    private void run(Monitor monitor) {
        long[] slices = promisingSlices();
        for (int i = 0; i < slices.length; i++) {
            visiting = slices[i];
            handOverBefore(visiting);
            if (room == 0) return;
            SegmentSearch search = searches.get(segment(visiting));
            search.collect(this, doc(visiting), doc(visiting) + search.segment.slots());
            monitor.progress((i + 1.0) / slices.length);
        }
        handOverBefore(Long.MAX_VALUE);
    }

    /** The least key that each slice could give, in order. */
    private long[] promisingSlices() {
        LongStream.Builder keys = LongStream.builder();
        for (int segment = 0; segment < searches.size(); segment++) {
            SegmentSearch search = searches.get(segment);
            int slots = search.segment.slots();
            for (int doc = 0; doc < search.segment.maxDoc(); doc += slots) {
                int code = search.bestCode(doc, ValueCode.MAX);
                if (code >= 0 && key(code, segment, doc + slots - 1) <= after) code = search.bestCode(doc, code - 1);
                if (code >= 0) keys.add(key(code, segment, doc));
            }
        }
        return keys.build().sorted().toArray();
    }

    private void handOverBefore(long bound) {
        while (!pending.isEmpty() && pending.first() < bound) {
            last = pending.pollFirst();
            room--;
            TableSegment segment = searches.get(segment(last)).segment;
            segment.throwIfCancelled();
            sink.accept(segment.hit(doc(last), code(last)));
        }
    }

    @Override
    public void setScorer(Scorable scorer) throws IOException {
        super.setScorer(scorer);
        raiseFloor(doc(visiting));
    }

    @Override
    void take(int doc, int code) throws IOException {
        long key = key(code, segment(visiting), doc);
        if (key <= after) return;
        pending.add(key);
        if (pending.size() > room) pending.pollLast();
        raiseFloor(doc + 1);
    }

    private void raiseFloor(int nextDoc) throws IOException {
        if (pending.size() < room) return;
        long worst = pending.last();
        wantAtLeast(code(worst) + (key(code(worst), segment(visiting), nextDoc) < worst ? 0 : 1));
    }

    private static long key(int code, int segment, int doc) {
        return ((long) (ValueCode.MAX - code) << 46) | ((long) segment << 31) | doc;
    }

    private static int code(long key) {
        return ValueCode.MAX - (int) (key >>> 46);
    }

    private static int segment(long key) {
        return (int) (key >>> 31) & 0x7fff;
    }

    private static int doc(long key) {
        return (int) key & Integer.MAX_VALUE;
    }
}
