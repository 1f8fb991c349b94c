package org.sanwu.analysis.endgames.solver.parts;

import java.util.List;
import java.util.stream.LongStream;

/** A run of the classes of some {@link Places}, from {@code first} up to but without {@code end}. */
record Span(int first, int end) {
    int size() {
        return end - first;
    }

    int firstPlace() {
        return first * Places.IMAGES;
    }

    int endPlace() {
        return end * Places.IMAGES;
    }

    boolean overlaps(Span other) {
        return first < other.end && other.first < end;
    }

    /** So many runs of nearly one size, or single classes if there are fewer of those. */
    List<Span> cut(long pieces) {
        long count = Math.min(pieces, size());
        return LongStream.range(0, count)
                .mapToObj(i -> new Span(first + (int) (i * size() / count), first + (int) ((i + 1) * size() / count)))
                .toList();
    }

    @Override
    public String toString() {
        return first + "-" + end;
    }
}
