package org.sanwu.analysis.endgames.features;

import org.sanwu.analysis.endgames.files.Prober;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.TableSummary;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.outcomes.OutcomeProber;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.TableFault;

/**
 * The values of other positions under one set of rules, for one thread. A strict lookup throws the {@link TableFault} of
 * a missing or damaged table; another answers unknown.
 */
final class Lookup {
    private static final int NO_LENGTH = 1 << 20;

    final Rules rules;
    private final TableStore tables;
    private final Prober prober;
    private final OutcomeProber outcomes;
    private final boolean strict;

    /** By {@link Field#number(Material)}; 0 until it is needed. */
    private final int[] greatestCodes = new int[256];

    Lookup(Rules rules, TableStore tables, boolean strict) {
        this.rules = rules;
        this.tables = tables;
        this.strict = strict;
        prober = tables.prober(rules);
        outcomes = tables.outcomes().prober(rules);
    }

    /** A code for a result whose length is not known. It lies above all others, and is even for a win like them. */
    static int withoutLength(Outcome outcome) {
        return outcome == Outcome.DRAW ? ValueCode.DRAW : NO_LENGTH + (outcome == Outcome.WIN ? 2 : 1);
    }

    /** Whether the code is that of a win or a loss in so many plies. */
    static boolean hasLength(int code) {
        return code > ValueCode.DRAW && code < NO_LENGTH;
    }

    /** The position's {@link ValueCode}, which may be one {@link #withoutLength}. */
    int code(PackedPosition position) {
        return read(position, true);
    }

    /** The position's {@link ValueCode}, from the tables with lengths alone. */
    int exactCode(PackedPosition position) {
        return read(position, false);
    }

    private int read(PackedPosition position, boolean resultWillDo) {
        try {
            int code = prober.code(position);
            Outcome outcome = code == ValueCode.UNKNOWN && resultWillDo ? outcomes.outcome(position) : null;
            if (outcome != null) return withoutLength(outcome);
            if (strict && code == ValueCode.UNKNOWN) throw TableFault.NOT_SOLVED.exception(rules, prober.missing());
            return code;
        } catch (FaultException e) {
            if (strict) throw e;
            return ValueCode.UNKNOWN;
        }
    }

    /** Whether the position's table is sure to hold nothing so deep. It spares a read, which may go to the disk. */
    boolean isShallowerThan(PackedPosition position, int code) {
        boolean summarised = position.phase == Phase.MOVE
                && (position.ownBans | position.enemyBans) == 0
                && position.ownCount() >= Material.LEAST;
        if (!strict || !summarised) return false;
        int table = Field.number(new Material(position.ownCount(), position.enemyCount()));
        if (greatestCodes[table] == 0) greatestCodes[table] = greatestCode(Field.material(table));
        return code > greatestCodes[table];
    }

    private int greatestCode(Material material) {
        TableSummary summary = tables.table(rules, material).summary();
        return Math.max(summary.longest(Outcome.WIN), summary.longest(Outcome.LOSS)) + 1;
    }
}
