package org.sanwu.db.search.scan;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;

/** How many hits a query has, exactly, in each table that it covered. */
public record Counts(SortedMap<Material, Split> byTable) {
    public Counts {
        byTable = Collections.unmodifiableSortedMap(new TreeMap<>(byTable));
    }

    /** Hits by their result. */
    public record Split(long wins, long draws, long losses) {
        public static final Split NONE = new Split(0, 0, 0);

        public long total() {
            return wins + draws + losses;
        }

        public long of(Outcome outcome) {
            return outcome == Outcome.WIN ? wins : outcome == Outcome.DRAW ? draws : losses;
        }

        public double shareOfWins() {
            return (double) wins / total();
        }

        public static Split one(Outcome outcome) {
            return new Split(
                    outcome == Outcome.WIN ? 1 : 0, outcome == Outcome.DRAW ? 1 : 0, outcome == Outcome.LOSS ? 1 : 0);
        }

        /** Reads three counts from an offset on, in the order of the values of {@link Field#RESULT}. */
        public static Split read(long[] counts, int offset) {
            return new Split(
                    counts[offset + Field.number(Outcome.WIN)],
                    counts[offset + Field.number(Outcome.DRAW)],
                    counts[offset + Field.number(Outcome.LOSS)]);
        }

        public Split minus(Split other) {
            return new Split(wins - other.wins, draws - other.draws, losses - other.losses);
        }

        public Split plus(Split other) {
            return new Split(wins + other.wins, draws + other.draws, losses + other.losses);
        }
    }

    public Split byResult() {
        return byTable.values().stream().reduce(Split.NONE, Split::plus);
    }

    public long total() {
        return byResult().total();
    }
}
