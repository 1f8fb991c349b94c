package org.sanwu.analysis.board;

/**
 * A point of a board.
 *
 * @param index its place in reading order, which is also its bit in a set of points
 * @param file 0 for file a
 * @param rank 0 for rank 1
 */
public record Point(int index, int file, int rank) implements Comparable<Point> {
    public int bit() {
        return 1 << index;
    }

    /** Alphabetical order of the names. */
    @Override
    public int compareTo(Point other) {
        return file != other.file ? Integer.compare(file, other.file) : Integer.compare(rank, other.rank);
    }

    /** The name, such as {@code d6}. */
    @Override
    public String toString() {
        return "" + (char) ('a' + file) + (char) ('1' + rank);
    }
}
