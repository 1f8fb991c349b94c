package org.sanwu.analysis.endgames.solver.parts;

import java.util.Arrays;
import java.util.List;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.numbering.BitScan;

/**
 * Numbers formations class by class: place 8<i>c</i> + <i>s</i> is the image of class <i>c</i>'s representative under
 * symmetry <i>s</i>. A symmetric formation has several places. Turning a position only changes the low three bits.
 */
final class Places {
    static final int IMAGES = 8;

    private static final Board GRID = Board.GRID;
    private static final long FIRST_TURNS = 0x0202020202020202L;

    private final List<Formation> representatives;
    private final int[] stones;
    private final long[][] covering;

    Places(List<Formation> representatives) {
        this.representatives = List.copyOf(representatives);
        stones = new int[representatives.size() * IMAGES];
        covering = new long[GRID.size()][stones.length / Long.SIZE + 1];
        for (int place = 0; place < stones.length; place++) {
            stones[place] =
                    symmetry(place).points(representative(place / IMAGES).stones());
            for (int rest = stones[place]; rest != 0; rest &= rest - 1)
                covering[Integer.numberOfTrailingZeros(rest)][place >>> 6] |= 1L << place;
        }
    }

    private static Symmetry symmetry(int place) {
        return GRID.symmetries().get(place % IMAGES);
    }

    /** The place of the same class under the inverse symmetry. Only the two quarter turns are not their own. */
    static int inverse(int place) {
        return place ^ (((0b1010 >>> (place & 7)) & 1) << 1);
    }

    Span all() {
        return new Span(0, representatives.size());
    }

    int count() {
        return stones.length;
    }

    Formation representative(int formationClass) {
        return representatives.get(formationClass);
    }

    Formation formation(int place) {
        return representative(place / IMAGES).turned(symmetry(place));
    }

    int stones(int place) {
        return stones[place];
    }

    Fits fits() {
        return new Fits();
    }

    /** Finds the places that keep clear of the other side's stones. One for each thread. */
    final class Fits {
        private final long[] taken = new long[covering[0].length];
        private int[] listed = new int[0];

        /** The other methods speak of these stones, within this span. */
        Fits beside(int otherStones, Span span) {
            int first = span.firstPlace() >>> 6;
            int end = (span.endPlace() + 63) >>> 6;
            long[] words = taken;
            Arrays.fill(words, first, end, 0);
            for (int rest = otherStones; rest != 0; rest &= rest - 1) {
                long[] covers = covering[Integer.numberOfTrailingZeros(rest)];
                for (int word = first; word < end; word++) words[word] |= covers[word];
            }
            return this;
        }

        private long word(int word, int firstPlace, int endPlace) {
            long bits = ~taken[word];
            if (word == firstPlace >>> 6) bits &= -1L << firstPlace;
            if (word == endPlace >>> 6) bits &= ~(-1L << endPlace);
            return bits;
        }

        int count(Span span) {
            int first = span.firstPlace();
            int end = span.endPlace();
            int count = 0;
            for (int word = first >>> 6; word << 6 < end; word++) count += Long.bitCount(word(word, first, end));
            return count;
        }

        /** Puts the places into {@link #listed()} in ascending order, and returns their number. */
        int list(Span span) {
            return list(span, 0);
        }

        /** As {@link #list}, in the order of the inverses: that in which the other side's rows take them. */
        int listByInverse(Span span) {
            int count = list(span, FIRST_TURNS);
            for (int i = 0; i < count; i++) listed[i] = inverse(listed[i]);
            return count;
        }

        private int list(Span span, long swapped) {
            int first = span.firstPlace();
            int end = span.endPlace();
            int count = 0;
            for (int word = first >>> 6; word << 6 < end; word++) {
                long bits = word(word, first, end);
                if (bits == 0) continue;
                if (count + 2 * Long.SIZE > listed.length) listed = Arrays.copyOf(listed, 2 * (count + Long.SIZE));
                long differing = (bits ^ (bits >>> 2)) & swapped;
                count = BitScan.append(bits ^ differing ^ (differing << 2), word << 6, listed, count);
            }
            return count;
        }

        int[] listed() {
            return listed;
        }
    }
}
