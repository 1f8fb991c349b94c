package org.sanwu.analysis.endgames.outcomes.solver;

import static org.sanwu.analysis.endgames.outcomes.Colourings.INNER;

import java.util.Arrays;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.outcomes.Colourings;

/** The cubes of a layer's single variables, and conditions made of them. Shared by all threads. */
final class Variables {
    private final long[][] whereSet;
    /** For each set of inner variables, the bits of a word in which all are set. */
    private final long[] allSet = new long[1 << INNER];

    private final long[] allClear = new long[1 << INNER];

    Variables(int stones) {
        whereSet = new long[stones][Colourings.words(stones)];
        for (int v = 0; v < stones; v++) {
            int variable = v;
            Arrays.setAll(
                    whereSet[v],
                    w -> variable < INNER ? Colourings.whereSet(variable) : -((w >> (variable - INNER)) & 1));
        }
        allSet[0] = -1;
        allClear[0] = -1;
        for (int set = 1; set < allSet.length; set++) {
            long lowest = Colourings.whereSet(Integer.numberOfTrailingZeros(set));
            allSet[set] = allSet[set & (set - 1)] & lowest;
            allClear[set] = allClear[set & (set - 1)] & ~lowest;
        }
    }

    /** The variable of an occupied point. */
    static int of(int point, int occupied) {
        return Integer.bitCount(occupied & ((1 << point) - 1));
    }

    /** The variable of a point's image. */
    static int of(Symmetry symmetry, int point, int occupied) {
        return Integer.bitCount(occupied & (symmetry.points(1 << point) - 1));
    }

    /** Sets the cube wherever one side has all the stones of this set of variables. */
    void markAlike(long[] cube, int variables) {
        long set = allSet[variables & (allSet.length - 1)];
        long clear = allClear[variables & (allSet.length - 1)];
        int outer = variables >>> INNER;
        if (outer == 0) {
            for (int w = 0; w < cube.length; w++) cube[w] |= set | clear;
            return;
        }
        for (int w = 0; w < cube.length; w = ((w | outer) + 1) & ~outer) {
            cube[w] |= clear;
            cube[w | outer] |= set;
        }
    }

    /** The bits of a word in which one side has all the stones of this set of variables. */
    long allOf(int side, int variables, int word) {
        int outer = variables >>> INNER;
        if ((word & outer) != side * outer) return 0;
        return (side == Planes.ATTACKER ? allSet : allClear)[variables & (allSet.length - 1)];
    }

    /** Sets, wherever {@code reply} is clear, the cube of the side that owns this variable's stone. */
    void addUnless(long[] reply, int variable, long[] defender, long[] attacker) {
        long[] attackers = whereSet[variable];
        // Every array has the same index, or the compiler would not use vector instructions.
        for (int w = 0; w < reply.length; w++) {
            long good = ~reply[w];
            long forAttacker = good & attackers[w];
            attacker[w] |= forAttacker;
            defender[w] |= good ^ forAttacker;
        }
    }
}
