package org.sanwu.db.search.scan;

import java.io.IOException;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.apache.lucene.search.Scorable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.work.Monitor;

/**
 * One page of hits, deepest first. Slices are visited in the order of the best hit that each could hold, so a hit's
 * place is sure as soon as no later slice can beat it, and no slice is read twice.
 *
 * <p>A hit's place in the order is a key: its code, inverted, in bits 46-61, its segment in 31-45, its document in 0-30.
 */
final class DepthPass extends SegmentSearch.Taker {
    /** The key before all hits. */
    static final long START = -1;

    private final List<SegmentSearch> searches;

    /** Where the searches find only candidates, those that test each one when its turn has come; else empty. */
    private final List<SegmentSearch> confirmations;

    private final long after;
    private final int leastCode;
    private final Consumer<Hit> sink;
    private final NavigableSet<Long> pending = new TreeSet<>();
    private int room;
    private long last;
    private long visiting;

    /** Finds up to {@code room} hits that follow a key and have at least this code. */
    DepthPass(
            List<SegmentSearch> searches,
            List<SegmentSearch> confirmations,
            long after,
            int leastCode,
            int room,
            Consumer<Hit> sink) {
        this.searches = searches;
        this.confirmations = confirmations;
        this.after = after;
        this.leastCode = leastCode;
        this.room = room;
        this.sink = sink;
    }

    /** Finds the hits that follow a key. */
    static DepthPass after(long key, List<TableSegment> segments, Condition condition, int room, Consumer<Hit> sink) {
        Condition rest = key == START
                ? condition
                : Condition.all(List.of(condition, new FieldTerm(Field.DEPTH, code(key), FieldTerm.OPEN).negate()));
        return new DepthPass(SegmentSearch.each(segments, rest), List.of(), key, ValueCode.DRAW, room, sink);
    }

    /** Returns how many hits were handed over. */
    int run(Monitor monitor) {
        int wanted = room;
        long[] slices = promisingSlices();
        for (int i = 0; i < slices.length; i++) {
            visiting = slices[i];
            handOverBefore(visiting);
            if (room == 0) break;
            SegmentSearch search = searches.get(segment(visiting));
            int first = doc(visiting);
            if (confirmations.isEmpty()
                    || confirmations.get(segment(visiting)).scorer.mayHoldHits(first))
                search.collect(this, first, first + search.segment.slots());
            monitor.progress((i + 1.0) / slices.length);
        }
        handOverBefore(Long.MAX_VALUE);
        return wanted - room;
    }

    /** The key of the last hit. */
    long last() {
        return last;
    }

    /** The least key that each slice could give, in order. */
    private long[] promisingSlices() {
        LongStream.Builder keys = LongStream.builder();
        for (int segment = 0; segment < searches.size(); segment++) {
            SegmentSearch search = searches.get(segment);
            int slots = search.segment.slots();
            for (int doc = 0; doc < search.segment.maxDoc(); doc += slots) {
                int code = search.scorer.bestCode(doc, ValueCode.MAX);
                if (code >= 0 && key(code, segment, doc + slots - 1) <= after)
                    code = search.scorer.bestCode(doc, code - 1);
                if (code >= 0) keys.add(key(code, segment, doc));
            }
        }
        return keys.build().sorted().toArray();
    }

    private void handOverBefore(long bound) {
        while (room > 0 && !pending.isEmpty() && pending.first() < bound) {
            long key = pending.pollFirst();
            if (!confirmations.isEmpty()
                    && !confirmations.get(segment(key)).scorer.matches(doc(key), code(key))) continue;
            last = key;
            room--;
            TableSegment segment = searches.get(segment(key)).segment;
            segment.throwIfCancelled();
            sink.accept(segment.hit(doc(key), code(key)));
        }
    }

    @Override
    public void setScorer(Scorable scorer) throws IOException {
        super.setScorer(scorer);
        wantAtLeast(leastCode);
        raiseFloor(doc(visiting));
    }

    @Override
    void take(int doc, int code) throws IOException {
        long key = key(code, segment(visiting), doc);
        if (key <= after) return;
        pending.add(key);
        raiseFloor(doc + 1);
    }

    /** Once the page is full, only what would come before its last hit is worth a test. */
    private void raiseFloor(int nextDoc) throws IOException {
        if (pending.size() < room || !confirmations.isEmpty()) return;
        if (pending.size() > room) pending.pollLast();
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
