package org.sanwu.analysis.endgames.outcomes.solver;

import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.endgames.outcomes.Colourings;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.LayerWriter;

/**
 * Two cubes for each slice of a layer, side by side in one array. In both, a set variable is a stone of the
 * <em>attacker</em> and a clear one a stone of the <em>defender</em>. Each says where its side, to move, does
 * <em>well</em>: the attacker if it wins, the defender if it does not lose. So a side does well exactly where some move
 * leaves the other doing badly.
 */
final class Planes implements LayerWriter.Words {
    static final int DEFENDER = 0;
    static final int ATTACKER = 1;

    final Occupancies occupancies;
    final int stones;
    /** The length of one cube. */
    final int words;

    final long[] bits;

    /** Uses an array that may be longer than needed, whatever it holds. */
    Planes(Occupancies occupancies, long[] bits) {
        this.occupancies = occupancies;
        this.bits = bits;
        stones = occupancies.stones();
        words = Colourings.words(stones);
    }

    static long length(Occupancies occupancies) {
        return 2L * occupancies.slices() * Colourings.words(occupancies.stones());
    }

    int start(int slice, int side) {
        return (2 * slice + side) * words;
    }

    /** The word that holds a colouring, as the bit {@code 1L << colouring}. */
    int word(int slice, int side, int colouring) {
        return start(slice, side) + (colouring >>> Colourings.INNER);
    }

    /** Takes over a slice as files hold it. */
    void put(int slice, long[] won, long[] drawn) {
        System.arraycopy(won, 0, bits, start(slice, ATTACKER), words);
        int last = start(slice, DEFENDER) + words - 1;
        for (int w = 0; w < words; w++) bits[last - w] = Long.reverse(won[w] | drawn[w]);
    }

    @Override
    public long won(int word) {
        return bits[word + (word & -words) + words];
    }

    /** A cube read backwards has its colours exchanged. */
    @Override
    public long drawn(int word) {
        return Long.reverse(bits[(word ^ (words - 1)) + (word & -words)]) & ~won(word);
    }

    /** Makes the attacker lose or win with the materials that the layer does not hold, as if the game were over. */
    void finish(int slice, Limits limits) {
        int defender = start(slice, DEFENDER);
        int attacker = start(slice, ATTACKER);
        for (int w = 0; w < words; w++) {
            long few = limits.tooFew[Integer.bitCount(w)];
            long many = limits.tooMany[Integer.bitCount(w)];
            bits[attacker + w] = (bits[attacker + w] | many) & ~few;
            bits[defender + w] = (bits[defender + w] | few) & ~many;
        }
    }

    /** Where the attacker has too few or too many of a layer's stones, by {@link Colourings#byCount}. */
    static final class Limits {
        private final long[] tooFew;
        private final long[] tooMany;

        Limits(LayerId id) {
            tooFew = Colourings.byCount(id.stones(), own -> !id.holds(own) && 2 * own < id.stones());
            tooMany = Colourings.byCount(id.stones(), own -> !id.holds(own) && 2 * own > id.stones());
        }
    }
}
