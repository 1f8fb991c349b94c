package org.sanwu.analysis.endgames.solver.rounds;

import org.sanwu.analysis.endgames.files.Prober;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.TableFault;

/** One thread's way to the finished tables below the ones being solved. A missing table is a fault. */
public final class KnownCodes {
    private final Rules rules;
    private final Prober prober;

    public KnownCodes(TableStore store, Rules rules) {
        this.rules = rules;
        prober = store.prober(rules);
    }

    public int code(PackedPosition position) {
        return known(prober.code(position));
    }

    /** The value of a position with no slide: lost, or in Wu Fu Qi that of passing and losing a stone. */
    public int blocked(PackedPosition position) {
        return known(prober.fromSuccessors(position));
    }

    private int known(int code) {
        if (code == ValueCode.UNKNOWN) throw TableFault.NOT_SOLVED.exception(rules, prober.missing());
        return code;
    }
}
