package org.sanwu.analysis.endgames.files;

import java.util.List;
import java.util.stream.IntStream;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/** Rewrites a table with other values under right checksums. */
public final class Forgery {
    private Forgery() {}

    /** The code to store in a slot, given the one that is there. */
    public interface Change {
        int code(int slice, int slot, int stored);
    }

    public static void rewrite(TableStore store, Rules rules, Material material, Change change) {
        Table table = store.table(rules, material);
        SliceIndex index = table.index();
        List<SliceCodes> slices = IntStream.range(0, index.slices())
                .mapToObj(slice -> {
                    byte[] low = new byte[index.slots(slice)];
                    byte[] high = new byte[low.length];
                    for (int slot = 0; slot < low.length; slot++) {
                        int code = change.code(slice, slot, table.codes(slice).get(slot));
                        low[slot] = (byte) code;
                        high[slot] = (byte) (code >>> 8);
                    }
                    return new SliceCodes(low, 0, high);
                })
                .toList();
        store.delete(rules, material);
        try (Crew crew = new Crew(1, Monitor.NONE)) {
            TableWriter.write(
                    store.directory(),
                    table.id(),
                    index,
                    () -> slices::get,
                    table.summary().zugzwangs(),
                    crew);
        }
        store.changed();
    }
}
