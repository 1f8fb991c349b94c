package org.sanwu.db.library;

import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The least that turns a text stored in pieces into another: the pieces at both ends that still fit stay.
 *
 * @param removed the places of the pieces that go
 * @param added the new pieces by their places
 */
record Splice(Set<Long> removed, SortedMap<Long, String> added) {
    private static final int PIECE = 2000;
    private static final long GAP = 1 << 24;

    static Splice of(NavigableMap<Long, String> pieces, String text) {
        NavigableMap<Long, String> changed = new TreeMap<>(pieces);
        int from = 0;
        int to = text.length();
        // The last piece is never kept as a start, or each addition at the end would leave a crumb.
        while (changed.size() > 1 && text.startsWith(changed.firstEntry().getValue(), from))
            from += changed.pollFirstEntry().getValue().length();
        while (changed.size() > 1) {
            String last = changed.lastEntry().getValue();
            if (to - last.length() < from || !text.startsWith(last, to - last.length())) break;
            to -= last.length();
            changed.pollLastEntry();
        }
        Long before = changed.isEmpty() ? null : pieces.lowerKey(changed.firstKey());
        Long after = changed.isEmpty() ? null : pieces.higherKey(changed.lastKey());
        long low = before == null ? 0 : before;
        int count = (to - from + PIECE - 1) / PIECE;
        long step = after == null ? GAP : (after - low) / (count + 1);
        if (step == 0) return new Splice(pieces.keySet(), of(new TreeMap<>(), text).added);
        SortedMap<Long, String> added = new TreeMap<>();
        long length = (long) to - from;
        for (int i = 0; i < count; i++)
            added.put(
                    low + step * (i + 1),
                    text.substring(from + (int) (length * i / count), from + (int) (length * (i + 1) / count)));
        return new Splice(changed.keySet(), added);
    }
}
