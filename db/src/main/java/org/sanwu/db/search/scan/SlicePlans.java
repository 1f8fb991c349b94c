package org.sanwu.db.search.scan;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.files.Zugzwangs;
import org.sanwu.db.search.slices.Slices;

/** What a condition asks of each slice of one table, as far as that is known without reading the slice. */
final class SlicePlans {
    private static final int MOST_KEPT = 1024;
    private static final int MOST_WIDE = 4;

    private final Slices table;
    private final int[] codes;
    private final Map<Condition, Verdicts> wide = new HashMap<>();
    private final Condition condition;
    private final Map<Condition, Verdicts> known = new HashMap<>();

    /** For the mover's stones of each mutual zugzwang that the table's header lists, in every symmetry. */
    private final Map<Integer, Verdicts> byListedStones = new HashMap<>();

    private final Verdicts usual;

    SlicePlans(Slices table, Condition whole) {
        this.table = table;
        codes = table.codes();
        condition = table.narrow(whole);
        usual = table.summarised()
                .filter(summarised -> condition.asks(Field.MUTUAL))
                .map(this::withZugzwangList)
                .orElseGet(() -> verdicts(condition));
    }

    /** The header lists the deepest mutual zugzwangs, so in any other slice none is deeper than the last of them. */
    private Verdicts withZugzwangList(Table listing) {
        Zugzwangs zugzwangs = listing.summary().zugzwangs();
        int depth = -1;
        for (Zugzwangs.Placement listed : zugzwangs.deepest()) {
            depth = ValueCode.plies(listing.code(listed.own(), listed.enemy()));
            Verdicts verdicts = verdicts(Narrowing.byDeepestMutual(condition, depth));
            for (Symmetry turn : listing.rules().board().symmetries())
                byListedStones.putIfAbsent(turn.points(listed.own()), verdicts);
        }
        boolean complete = zugzwangs.deepest().size() == zugzwangs.classes();
        return verdicts(Narrowing.byDeepestMutual(condition, complete ? -1 : depth));
    }

    private Verdicts verdicts(Condition left) {
        return known.computeIfAbsent(left, unused -> new Verdicts(left, table, listsCodes() ? codes : below(1 << 8)));
    }

    /** Whether the table says which codes occur. If not, the verdicts are at first for those of one byte. */
    boolean listsCodes() {
        return codes.length > 0;
    }

    /** The same verdicts, for every code that these may hold. */
    Verdicts covering(Verdicts verdicts, SliceCodes read) {
        if (listsCodes() || read.limit() <= verdicts.possible.length) return verdicts;
        if (wide.size() > MOST_WIDE) wide.clear();
        return wide.computeIfAbsent(verdicts.condition, left -> new Verdicts(left, table, below(read.limit())));
    }

    private static int[] below(int limit) {
        return IntStream.range(0, limit).toArray();
    }

    /** For any position of the table. */
    Condition condition() {
        return condition;
    }

    /** Cheap enough to ask of every slice before a search begins. */
    Verdicts roughly(int slice) {
        if (byListedStones.isEmpty()) return usual;
        return byListedStones.getOrDefault(table.summarised().orElseThrow().own(slice), usual);
    }

    /** With what the slice decides; null if no hit is possible. */
    @Nullable
    Verdicts exactly(int slice) {
        Condition left = table.narrow(roughly(slice).condition, slice);
        if (left.isNever()) return null;
        // Each set of a shape's images that fits makes a condition of its own.
        if (known.size() > MOST_KEPT) known.clear();
        return verdicts(left);
    }
}
