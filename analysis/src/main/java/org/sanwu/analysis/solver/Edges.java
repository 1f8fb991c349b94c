package org.sanwu.analysis.solver;

import java.util.stream.IntStream;
import org.sanwu.analysis.board.Board;

/** A board's edges as the bits of a {@code long}, so that all slides of a formation are a few table reads. */
final class Edges {
    private static final int LOW = 12;

    /** For each edge, the set of its two points. */
    final int[] ends;

    // Pairs for each half of a formation: the edges with one end on it, and the patterns that it leaves incomplete.
    private final long[] low = new long[2 << LOW];
    private final long[] high = new long[2 << 13];
    private final long[] atPatterns = new long[3 << 12];
    private final long[] atPoint;

    Edges(Board board) {
        atPoint = new long[board.size()];
        IntStream.Builder pairs = IntStream.builder();
        long edge = 1;
        for (int point = 0; point < board.size(); point++) {
            for (int rest = board.neighbours(point) & ((1 << point) - 1); rest != 0; rest &= rest - 1, edge <<= 1) {
                pairs.add((1 << point) | Integer.lowestOneBit(rest));
                atPoint[point] |= edge;
                atPoint[Integer.numberOfTrailingZeros(rest)] |= edge;
            }
        }
        ends = pairs.build().toArray();
        fillHalf(board, low, 0, LOW);
        fillHalf(board, high, LOW, board.size() - LOW);
        for (int i = 0; i < atPatterns.length; i++) {
            long patterns = ((long) (i & 4095) << (12 * (i >>> 12)))
                    & ((1L << board.patterns().size()) - 1);
            atPatterns[i] = touching(board.pointsOf(patterns));
        }
    }

    private void fillHalf(Board board, long[] table, int first, int points) {
        int all = (1 << points) - 1;
        for (int set = 0; set <= all; set++) {
            if (set > 0)
                table[2 * set] = table[2 * (set & (set - 1))] ^ atPoint[first + Integer.numberOfTrailingZeros(set)];
            table[2 * set + 1] = board.patternsTouching((all & ~set) << first);
        }
    }

    /** The edges with an end on any of the points. */
    long touching(int points) {
        long edges = 0;
        for (int rest = points; rest != 0; rest &= rest - 1) edges |= atPoint[Integer.numberOfTrailingZeros(rest)];
        return edges;
    }

    /** The edges with a stone on exactly one end. */
    long leaving(int stones) {
        return low[2 * (stones & 4095)] ^ high[2 * (stones >>> LOW)];
    }

    /** The edges at the stones that stand in a formed pattern. */
    long closing(int stones) {
        long formed = ~(low[2 * (stones & 4095) + 1] | high[2 * (stones >>> LOW) + 1]);
        return atPatterns[(int) formed & 4095]
                | atPatterns[4096 + ((int) (formed >>> 12) & 4095)]
                | atPatterns[8192 + ((int) (formed >>> 24) & 4095)];
    }
}
