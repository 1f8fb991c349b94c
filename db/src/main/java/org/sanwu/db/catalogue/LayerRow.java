package org.sanwu.db.catalogue;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sanwu.analysis.endgames.outcomes.OutcomeCounts;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.ByteSize;

/** A solved layer of the outcome tables, with the counts of those of its materials that the rules have. */
public record LayerRow(int stones, long bytes, SortedMap<Material, OutcomeCounts> counts) {
    public LayerRow {
        counts = Collections.unmodifiableSortedMap(new TreeMap<>(counts));
    }

    /** The counts of all these layers, in the order of the tables. */
    public static SortedMap<Material, OutcomeCounts> counts(List<LayerRow> rows) {
        SortedMap<Material, OutcomeCounts> all = new TreeMap<>();
        rows.forEach(row -> all.putAll(row.counts()));
        return all;
    }

    public static ByteSize size(List<LayerRow> rows) {
        return new ByteSize(rows.stream().mapToLong(LayerRow::bytes).sum());
    }
}
