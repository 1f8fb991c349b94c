package org.sanwu.analysis.engine.proving;

import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.files.Prober;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.outcomes.OutcomeProber;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Outcome;

/** The results of positions after placing, at which a proof ends. */
@FunctionalInterface
public interface Endings {
    /** No table, so that only finished games are known. */
    Endings NONE = rules -> (own, enemy) -> null;

    /** Reads for one thread. */
    @FunctionalInterface
    interface Reader {
        /** For the side that is to slide, or null without a table. Both have three stones, and the board is not full. */
        @Nullable
        Outcome outcome(int own, int enemy);
    }

    Reader reader(Rules rules);

    /** The outcome tables, and where one is missing the tables with lengths. A damaged file throws its fault. */
    static Endings of(TableStore store) {
        return rules -> {
            OutcomeProber outcomes = store.outcomes().prober(rules);
            Prober lengths = store.prober(rules);
            PackedPosition position = new PackedPosition(rules);
            return (own, enemy) -> {
                Outcome outcome = outcomes.outcome(own, enemy);
                if (outcome != null) return outcome;
                position.own = own;
                position.enemy = enemy;
                int code = lengths.code(position);
                return code == ValueCode.UNKNOWN ? null : ValueCode.value(code).outcome();
            };
        };
    }
}
