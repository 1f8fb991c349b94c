package org.sanwu.db.index;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.values.Proof;
import org.sanwu.db.search.scan.Counts;

/**
 * What a search of the library found.
 *
 * @param first as many as were asked for, in order
 * @param known how many have a value, by table and result
 * @param unknown how many have none, because stones are still being placed or their table is not solved
 */
public record LibraryHits(List<Found> first, Counts known, long unknown) {
    public LibraryHits {
        first = List.copyOf(first);
    }

    /** An occurrence with its value, if the tables know it. */
    public record Found(Occurrence occurrence, Optional<Proof> value) {}

    public long total() {
        return known.total() + unknown;
    }
}
