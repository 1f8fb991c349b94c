package org.sanwu.db.search.scan;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.Narrowing;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.files.Zugzwangs;

/** What a condition asks of each slice of one table, as far as that is known without reading the slice. */
final class SlicePlans {
    private static final int MOST_KEPT = 1024;

    private final Table table;
    private final Condition condition;
    private final Map<Condition, Verdicts> known = new HashMap<>();

    /** For the mover's stones of each mutual zugzwang that the table's header lists, in every symmetry. */
    private final Map<Integer, Verdicts> byListedStones = new HashMap<>();

    private final Verdicts usual;

    SlicePlans(Table table, Condition whole) {
        this.table = table;
        condition = Narrowing.byMaterial(whole, table.material());
        usual = condition.asks(Field.MUTUAL) ? withZugzwangList() : verdicts(condition);
    }

    /** The header lists the deepest mutual zugzwangs, so in any other slice none is deeper than the last of them. */
    private Verdicts withZugzwangList() {
        Zugzwangs zugzwangs = table.summary().zugzwangs();
        int depth = -1;
        for (Zugzwangs.Placement listed : zugzwangs.deepest()) {
            depth = ValueCode.plies(table.code(listed.own(), listed.enemy()));
            Verdicts verdicts = verdicts(Narrowing.byDeepestMutual(condition, depth));
            for (Symmetry turn : table.rules().board().symmetries())
                byListedStones.putIfAbsent(turn.points(listed.own()), verdicts);
        }
        boolean complete = zugzwangs.deepest().size() == zugzwangs.classes();
        return verdicts(Narrowing.byDeepestMutual(condition, complete ? -1 : depth));
    }

    private Verdicts verdicts(Condition left) {
        return known.computeIfAbsent(left, unused -> new Verdicts(left, table.summary()));
    }

    /** For any position of the table. */
    Condition condition() {
        return condition;
    }

    /** Cheap enough to ask of every slice before a search begins. */
    Verdicts roughly(int slice) {
        return byListedStones.isEmpty() ? usual : byListedStones.getOrDefault(table.own(slice), usual);
    }

    /** With what the mover's stones decide; null if no hit is possible. */
    @Nullable
    Verdicts exactly(int slice) {
        Condition left = Narrowing.byOwnStones(roughly(slice).condition, table.rules(), table.own(slice));
        if (left.isNever()) return null;
        // Each set of a shape's images that fits makes a condition of its own.
        if (known.size() > MOST_KEPT) known.clear();
        return verdicts(left);
    }
}
