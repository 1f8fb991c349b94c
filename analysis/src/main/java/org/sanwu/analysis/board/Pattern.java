package org.sanwu.analysis.board;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A set of points that takes a stone when one side holds them all.
 *
 * @param index its place in {@link Board#patterns()}, which is also its bit in a set of patterns
 * @param points in alphabetical order
 */
public record Pattern(int index, Kind kind, List<Point> points) {
    public Pattern {
        points = List.copyOf(points);
    }

    /** The 24-point board has only lines; the other kinds are those of Wu Fu Qi. */
    public enum Kind {
        LINE,
        SQUARE,
        THREE_DIAGONAL,
        FOUR_DIAGONAL,
        FIVE_LINE,
        LONG_DIAGONAL
    }

    public int mask() {
        return Board.mask(points);
    }

    public long bit() {
        return 1L << index;
    }

    /** The points' names run together, such as {@code a1a2b1b2}. */
    @Override
    public String toString() {
        return points.stream().map(Point::toString).collect(Collectors.joining());
    }
}
