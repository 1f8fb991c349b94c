package org.sanwu.analysis.endgames.features;

import java.util.HashMap;
import java.util.Map;
import org.sanwu.analysis.endgames.files.Prober;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.TableSummary;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.TableFault;

/** The values of other positions under one set of rules, for one thread. */
final class Lookup {
    private final Rules rules;
    private final TableStore tables;
    private final Prober prober;
    private final boolean strict;
    private final Map<Material, Integer> greatestCodes = new HashMap<>();

    /** A strict lookup throws the {@link TableFault} of a missing or damaged table; another answers unknown. */
    Lookup(Rules rules, TableStore tables, boolean strict) {
        this.rules = rules;
        this.tables = tables;
        this.strict = strict;
        prober = tables.prober(rules);
    }

    /** The position's {@link ValueCode}. */
    int code(PackedPosition position) {
        try {
            int code = prober.code(position);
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
        Material material = new Material(position.ownCount(), position.enemyCount());
        return code > greatestCodes.computeIfAbsent(material, this::greatestCode);
    }

    private int greatestCode(Material material) {
        TableSummary summary = tables.table(rules, material).summary();
        return Math.max(summary.longest(Outcome.WIN), summary.longest(Outcome.LOSS)) + 1;
    }
}
