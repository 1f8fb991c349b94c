package org.sanwu.analysis.endgames.solver.rounds;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.numbering.Bits;

/**
 * A ring board's edges as the bits of a {@code long}, with tables that give a formation's slides in a few reads. The
 * board is cut into three bytes of points. For each byte and each set of its points that the enemy leaves free there
 * is a row, indexed by the mover's stones as numbered among those points.
 */
final class Edges {
    /** An entry's low bits are the edges with one end on its stones; from here on, the lines that it leaves unformed. */
    static final int LINES = 40;

    /** For each edge, the set of its two points. */
    final int[] ends;

    final long[] entries = new long[1 << 15];
    private final int[] rows = new int[3 * 256];
    private final long[] atLines = new long[2 << 10];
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
        for (int row = 0, at = 0; row < rows.length; row++) {
            rows[row] = at;
            int shift = 8 * (row / 256);
            for (int squeezed = 0; squeezed < 1 << Integer.bitCount(row & 255); squeezed++) {
                int stones = Bits.expand(squeezed, row & 255) << shift;
                long leaving = touching(stones) & touching(board.all() & ~stones);
                entries[at++] = leaving | (board.patternsTouching((255 << shift) & ~stones) << LINES);
            }
        }
        long lines = (1L << board.patterns().size()) - 1;
        Arrays.setAll(atLines, i -> touching(board.pointsOf(((~i & 1023L) << (10 * (i >>> 10))) & lines)));
    }

    /** Where the row for one byte of these free points begins in {@link #entries}. */
    int row(int room, int part) {
        return rows[256 * part + ((room >>> (8 * part)) & 255)];
    }

    /** The edges with an end on any of the points. */
    long touching(int points) {
        long edges = 0;
        for (int rest = points; rest != 0; rest &= rest - 1) edges |= atPoint[Integer.numberOfTrailingZeros(rest)];
        return edges;
    }

    /** The edges at the stones that stand in a line, given the union of a formation's three entries. */
    long closing(long union) {
        return atLines[(int) (union >>> LINES) & 1023] | atLines[1024 + (int) (union >>> (LINES + 10))];
    }
}
