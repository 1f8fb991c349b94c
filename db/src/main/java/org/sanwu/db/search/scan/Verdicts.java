package org.sanwu.db.search.scan;

import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.db.search.slices.Slices;

/** What is left of a condition for each code that occurs in one table. */
final class Verdicts {
    /** How many bits each of the three counts has in a sum of {@link #weights}. */
    static final int COUNT_BITS = 21;

    final Condition condition;

    /** By code: the rest of the condition, or null if nothing is left to test. */
    final @Nullable Condition[] rest;

    /** By code: 1 if a position with it may be a hit, as a number so that a scan needs no branch. */
    final byte[] possible;

    /** By code: as {@link #possible}, but 0 where a hit is certain. */
    final byte[] doubtful;

    /** By code: what a certain hit adds to the counts of wins, draws and losses, packed from the low bits up. */
    final long[] weights;

    final boolean anyDoubt;

    /** The codes that occur are in order. */
    Verdicts(Condition condition, Slices table, int[] occurring) {
        this.condition = condition;
        int codes = occurring[occurring.length - 1] + 1;
        rest = new Condition[codes];
        possible = new byte[codes];
        doubtful = new byte[codes];
        weights = new long[codes];
        boolean doubt = false;
        for (int code : occurring) {
            Condition left = Narrowing.byValue(condition, table.valueCode(code));
            if (left.isNever()) continue;
            possible[code] = 1;
            if (left.isAlways()) {
                weights[code] = weight(code);
            } else {
                rest[code] = left;
                doubtful[code] = 1;
                doubt = true;
            }
        }
        anyDoubt = doubt;
    }

    static long weight(int code) {
        return 1L << (code == ValueCode.DRAW ? COUNT_BITS : (code & 1) * 2 * COUNT_BITS);
    }

    /** Unpacks a sum of weights. */
    static Counts.Split split(long sum) {
        long mask = (1L << COUNT_BITS) - 1;
        return new Counts.Split(sum & mask, (sum >>> COUNT_BITS) & mask, sum >>> (2 * COUNT_BITS));
    }
}
