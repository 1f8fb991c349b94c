package org.sanwu.db.search.scan;

import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.TableSummary;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.tablebase.Outcome;

/** What is left of a condition for each {@link ValueCode} that occurs in one table. */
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

    Verdicts(Condition condition, TableSummary summary) {
        this.condition = condition;
        int codes = Math.max(summary.longest(Outcome.WIN), summary.longest(Outcome.LOSS)) + 2;
        rest = new Condition[codes];
        possible = new byte[codes];
        doubtful = new byte[codes];
        weights = new long[codes];
        boolean doubt = false;
        for (TableSummary.Bar bar : summary.histogram()) {
            int code = ValueCode.of(bar.value());
            Condition left = Narrowing.byValue(condition, code);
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
