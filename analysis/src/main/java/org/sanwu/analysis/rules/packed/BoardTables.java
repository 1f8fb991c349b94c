package org.sanwu.analysis.rules.packed;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Pattern;
import org.sanwu.analysis.board.Symmetry;

/** Look-up tables for one board, each indexed by a third of a set of points so that they stay in the cache. */
public final class BoardTables {
    private static final Map<Board, BoardTables> CACHE = new ConcurrentHashMap<>();
    private static final int MOST_PATTERNS = 36;
    private static final int CHUNK = 9;
    private static final int SIZE = 1 << CHUNK;

    public final Board board;
    public final long allPatterns;
    public final int[] patternPoints;
    public final Symmetry[] symmetries;

    /** Four to a chunk: the patterns with at least one, two and three of its points, then its {@link #reach}. */
    private final long[] facts = new long[3 * SIZE * 4];

    /** For each chunk its image under every symmetry. */
    private final int[] images;

    private BoardTables(Board board) {
        this.board = board;
        allPatterns = (1L << board.patterns().size()) - 1;
        patternPoints = board.patterns().stream().mapToInt(Pattern::mask).toArray();
        symmetries = board.symmetries().toArray(Symmetry[]::new);
        images = new int[3 * SIZE * symmetries.length];
        for (int entry = 0; entry < 3 * SIZE; entry++) {
            int points = ((entry % SIZE) << (entry / SIZE * CHUNK)) & board.all();
            for (int pattern = 0; pattern < patternPoints.length; pattern++) {
                int held = Math.min(3, Integer.bitCount(points & patternPoints[pattern]));
                for (int level = 0; level < held; level++) facts[4 * entry + level] |= 1L << pattern;
            }
            facts[4 * entry + 3] = facts[4 * entry];
            for (int rest = points; rest != 0; rest &= rest - 1) {
                facts[4 * entry + 3] |= (long) board.neighbours(Integer.numberOfTrailingZeros(rest)) << MOST_PATTERNS;
            }
            for (Symmetry symmetry : symmetries) {
                images[entry * symmetries.length + symmetry.index()] = symmetry.points(points);
            }
        }
    }

    public static BoardTables of(Board board) {
        return CACHE.computeIfAbsent(board, BoardTables::new);
    }

    private static int low(int points) {
        return points & (SIZE - 1);
    }

    private static int middle(int points) {
        return SIZE + ((points >>> CHUNK) & (SIZE - 1));
    }

    private static int high(int points) {
        return 2 * SIZE + (points >>> (2 * CHUNK));
    }

    /** The patterns that hold at least one of the points. */
    public long once(int points) {
        return facts[4 * low(points)] | facts[4 * middle(points)] | facts[4 * high(points)];
    }

    /** The patterns that hold at least two of the points. */
    public long twice(int points) {
        int a = 4 * low(points);
        int b = 4 * middle(points);
        int c = 4 * high(points);
        return facts[a + 1] | facts[b + 1] | facts[c + 1] | (facts[a] & facts[b]) | ((facts[a] | facts[b]) & facts[c]);
    }

    /** The patterns that hold at least three of the points. */
    public long thrice(int points) {
        int a = 4 * low(points);
        int b = 4 * middle(points);
        int c = 4 * high(points);
        long twice = facts[a + 1] | facts[b + 1] | (facts[a] & facts[b]);
        long thrice = facts[a + 2] | facts[b + 2] | (facts[a + 1] & facts[b]) | (facts[a] & facts[b + 1]);
        return thrice | facts[c + 2] | (twice & facts[c]) | ((facts[a] | facts[b]) & facts[c + 1]);
    }

    /** Two answers for the price of one: {@link #once} in the low bits, and above them {@link #neighbours}. */
    public long reach(int points) {
        return facts[4 * low(points) + 3] | facts[4 * middle(points) + 3] | facts[4 * high(points) + 3];
    }

    /** The points adjacent to any of those that have this reach. */
    public static int neighbours(long reach) {
        return (int) (reach >>> MOST_PATTERNS);
    }

    /** The empty points on which one more stone would complete a pattern. */
    public int gaps(int stones, int vacant) {
        int absent = board.all() & ~stones;
        return board.pointsOf(once(vacant) & ~twice(absent)) & vacant;
    }

    /** The symmetry that gives the least image of a position, which is then the same for its whole class. */
    public Symmetry canonical(PackedPosition position) {
        int count = symmetries.length;
        int a = count * low(position.own);
        int b = count * middle(position.own);
        int c = count * high(position.own);
        int first = Integer.MAX_VALUE;
        int last = Integer.MAX_VALUE;
        for (int index = 0; index < count; index++) {
            int image = ((images[a + index] | images[b + index] | images[c + index]) << 4) | index;
            first = Math.min(first, image);
            last = Math.min(last, image ^ 15);
        }
        return first == (last ^ 15) ? symmetries[first & 15] : breakTie(position, first & 15, (last ^ 15) & 15);
    }

    private Symmetry breakTie(PackedPosition position, int first, int last) {
        Symmetry best = symmetries[first];
        int own = best.points(position.own);
        long least = Long.MAX_VALUE;
        for (int index = first; index <= last; index++) {
            Symmetry symmetry = symmetries[index];
            if (symmetry.points(position.own) != own) continue;
            long rest = ((long) symmetry.points(position.enemy) << 32) | symmetry.points(position.grey);
            if (rest < least) {
                least = rest;
                best = symmetry;
            }
        }
        return best;
    }
}
