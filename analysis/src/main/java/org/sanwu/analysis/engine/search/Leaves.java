package org.sanwu.analysis.engine.search;

import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.values.ValueLookup;

/** The exact values that a search can stop at: finished games, and what a source knows. */
final class Leaves {
    private final ValueLookup tables;
    private final Budget budget;

    /** By material, so that a missing table is asked for only once. */
    private final boolean[] missing = new boolean[16 * 16];

    Leaves(ValueLookup tables, Budget budget) {
        this.budget = budget;
        this.tables = tables;
    }

    /** One of {@link Scores}, counted from this position, or {@link Scores#UNKNOWN}. */
    int score(PackedPosition position) {
        Result result = position.result();
        if (result != null) {
            if (result == Result.DRAW) return 0;
            return result == Result.winFor(position.turn) ? Scores.WON : -Scores.WON;
        }
        if (position.phase == Phase.PLACE) return Scores.UNKNOWN;
        int material = 16 * Integer.bitCount(position.own) + Integer.bitCount(position.enemy);
        return missing[material] ? Scores.UNKNOWN : probe(position, material);
    }

    private int probe(PackedPosition position, int material) {
        budget.probed();
        int code = tables.code(position);
        if (code == ValueCode.DRAW) return 0;
        if (code > 0) return (ValueCode.isWin(code) ? 1 : -1) * (Scores.WON - ValueCode.plies(code));
        if (code != ValueCode.UNKNOWN) return code == ValueCode.SOME_WIN ? Scores.SOME_WIN : -Scores.SOME_WIN;
        if (position.phase == Phase.MOVE) missing[material] = true;
        return Scores.UNKNOWN;
    }
}
