package org.sanwu.analysis.endgames.numbering;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;

/**
 * Numbers the sets of so many occupied points, up to symmetry. Each class is a <em>slice</em>. It is represented by the
 * image that fills the earliest points, so that a slide seldom changes which stones come first.
 */
public final class Occupancies {
    private static final int SYMMETRY_BITS = 4;
    private static final Kept<Occupancies> KEPT = new Kept<>();

    private final Board board;
    private final int stones;
    private final Symmetry[] symmetries;
    private final int[] homes;
    private final int[] representatives;
    private final char[] stabilisers;

    private Occupancies(Board board, int stones) {
        this.board = board;
        this.stones = stones;
        symmetries = board.symmetries().toArray(Symmetry[]::new);
        int[] sets = Ranking.sets(board.size(), stones);
        homes = new int[sets.length];
        Arrays.fill(homes, -1);
        IntStream.Builder found = IntStream.builder();
        for (int i = sets.length - 1, slice = 0; i >= 0; i--) {
            int set = Integer.reverse(sets[i]) >>> (Integer.SIZE - board.size());
            if (homes[rank(set)] >= 0) continue;
            // The identity goes last, and so wins where several symmetries would do.
            for (int s = symmetries.length - 1; s >= 0; s--) {
                homes[rank(symmetries[s].points(set))] =
                        (slice << SYMMETRY_BITS) | board.inverse(symmetries[s]).index();
            }
            found.add(set);
            slice++;
        }
        representatives = found.build().toArray();
        stabilisers = new char[representatives.length];
        for (int slice = 0; slice < representatives.length; slice++) {
            for (int s = 0; s < symmetries.length; s++) {
                if (symmetries[s].points(representatives[slice]) == representatives[slice])
                    stabilisers[slice] |= (char) (1 << s);
            }
        }
    }

    public static Occupancies of(Board board, int stones) {
        return KEPT.get(() -> new Occupancies(board, stones), board, stones);
    }

    public Board board() {
        return board;
    }

    public int stones() {
        return stones;
    }

    public int slices() {
        return representatives.length;
    }

    /** The slice's representative. */
    public int occupied(int slice) {
        return representatives[slice];
    }

    /** Where a set of occupied points belongs, for {@link #slice} and {@link #symmetry}. */
    public int home(int occupied) {
        assert Integer.bitCount(occupied) == stones;
        return homes[rank(occupied)];
    }

    public static int slice(int home) {
        return home >>> SYMMETRY_BITS;
    }

    /** What turns the set into its representative. */
    public Symmetry symmetry(int home) {
        return symmetries[home & ((1 << SYMMETRY_BITS) - 1)];
    }

    /** A bit for each symmetry that turns the representative into itself; 1 if only the identity does. */
    public int stabiliser(int slice) {
        return stabilisers[slice];
    }

    /** The image of some points under the lowest symmetry of a {@link #stabiliser}. */
    public int turned(int points, int stabiliser) {
        return symmetries[Integer.numberOfTrailingZeros(stabiliser)].points(points);
    }

    /** How many sets the slice stands for. */
    public int images(int slice) {
        return symmetries.length / Integer.bitCount(stabilisers[slice]);
    }

    private int rank(int set) {
        int vacant = board.size() - stones;
        return stones <= vacant ? Ranking.rank(stones, set) : Ranking.rank(vacant, board.all() & ~set);
    }
}
