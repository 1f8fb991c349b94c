package org.sanwu.analysis.endgames.solver;

import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.Prober;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;

/** One thread's way to the finished tables below the one being solved. */
final class SmallerTables {
    private final Rules rules;
    private final Prober prober;
    private final @Nullable Table afterTake;

    SmallerTables(TableStore store, Rules rules, Material solving) {
        this.rules = rules;
        prober = store.prober(rules);
        afterTake = solving.enemy() == Material.LEAST
                ? null
                : store.table(rules, new Material(solving.enemy() - 1, solving.own()));
    }

    /** The table that a take leads to; null if it ends the game. */
    @Nullable
    Table afterTake() {
        return afterTake;
    }

    int code(PackedPosition position) {
        return known(prober.code(position));
    }

    /** The value of a position with no slide: lost, or in Wu Fu Qi that of passing and losing a stone. */
    int blocked(PackedPosition position) {
        return known(prober.fromSuccessors(position));
    }

    private int known(int code) {
        if (code == ValueCode.UNKNOWN) throw TableFault.NOT_SOLVED.exception(rules, prober.missing());
        return code;
    }
}
