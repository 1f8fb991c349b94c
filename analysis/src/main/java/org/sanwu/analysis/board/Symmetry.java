package org.sanwu.analysis.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A way to turn a board onto itself: swap the rings, then mirror, then turn clockwise. */
public final class Symmetry {
    private final int index;
    private final List<Point> points;
    private final List<Pattern> patterns;
    private final int[] imageOfByte = new int[4 * 256];

    Symmetry(int index, int span, List<Point> boardPoints, List<Pattern> boardPatterns) {
        this.index = index;
        points = boardPoints.stream()
                .map(p -> locate(p, index, span, boardPoints))
                .toList();
        for (Point point : boardPoints) {
            int table = point.index() / 8 * 256;
            int bit = 1 << (point.index() % 8);
            for (int bits = 0; bits < bit; bits++) {
                imageOfByte[table + bit + bits] =
                        imageOfByte[table + bits] | points.get(point.index()).bit();
            }
        }
        Map<Integer, Pattern> byMask = new HashMap<>();
        boardPatterns.forEach(pattern -> byMask.put(pattern.mask(), pattern));
        patterns = boardPatterns.stream()
                .map(p -> Objects.requireNonNull(byMask.get(points(p.mask()))))
                .toList();
    }

    private static Point locate(Point point, int index, int span, List<Point> points) {
        int centre = span / 2;
        int x = point.file() - centre;
        int y = point.rank() - centre;
        if (index >= 8) {
            int ring = Math.max(Math.abs(x), Math.abs(y));
            x = x / ring * (4 - ring);
            y = y / ring * (4 - ring);
        }
        if ((index & 4) != 0) x = -x;
        for (int turn = 0; turn < (index & 3); turn++) {
            int left = -x;
            x = y;
            y = left;
        }
        for (Point image : points) {
            if (image.file() == x + centre && image.rank() == y + centre) return image;
        }
        throw new IllegalStateException("no image of " + point);
    }

    /** The place in {@link Board#symmetries()}: quarter turns, plus 4 if it mirrors, plus 8 if it swaps the rings. */
    public int index() {
        return index;
    }

    public Point apply(Point point) {
        return points.get(point.index());
    }

    public Pattern apply(Pattern pattern) {
        return patterns.get(pattern.index());
    }

    /** The image of a set of points. */
    public int points(int mask) {
        return imageOfByte[mask & 255]
                | imageOfByte[256 + ((mask >>> 8) & 255)]
                | imageOfByte[512 + ((mask >>> 16) & 255)]
                | imageOfByte[768 + (mask >>> 24)];
    }

    /** The image of a set of patterns. */
    public long patterns(long set) {
        long image = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            image |= patterns.get(Long.numberOfTrailingZeros(rest)).bit();
        }
        return image;
    }
}
