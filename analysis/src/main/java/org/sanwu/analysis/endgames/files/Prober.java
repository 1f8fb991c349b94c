package org.sanwu.analysis.endgames.files;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.endgames.blocks.OpenFiles;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;

/**
 * Finds the {@link ValueCode} of any position after placing. Those without a slot (the take phases, and bans that
 * sliding alone cannot make) are at most a few plies from ones that have one, and are searched. One for each thread.
 */
public final class Prober {
    private static final int SIDES = 16;

    private final Rules rules;
    private final OpenFiles<TableId, Table>.Shortcut tables;
    private final List<PackedPosition> children = new ArrayList<>();
    private final List<long[]> moves = new ArrayList<>();
    private int missingOwn;
    private int missingEnemy;

    Prober(Rules rules, OpenFiles<TableId, Table> files) {
        this.rules = rules;
        tables = files.shortcut(SIDES * SIDES, place -> new TableId(rules, new Material(place / SIDES, place % SIDES)));
    }

    Rules rules() {
        return rules;
    }

    /** The table whose absence caused the last {@link ValueCode#UNKNOWN}. */
    public Material missing() {
        return new Material(missingOwn, missingEnemy);
    }

    /** Unknown while placing, for a missing table, and for a game that the mover has won already, which has no code. */
    public int code(PackedPosition position) {
        return position.phase == Phase.PLACE ? ValueCode.UNKNOWN : code(position, 0);
    }

    /** The value that the position's successors give it, whatever its own slot holds. */
    public int fromSuccessors(PackedPosition position) {
        return search(position, 0);
    }

    private int code(PackedPosition position, int ply) {
        int own = Integer.bitCount(position.own);
        int enemy = Integer.bitCount(position.enemy);
        if (own < Material.LEAST || enemy < Material.LEAST || position.phase != Phase.MOVE || position.vacant() == 0) {
            return search(position, ply);
        }
        Table table = tables.get(own * SIDES + enemy);
        if (table == null) {
            if (position.result() != null) return search(position, ply);
            missingOwn = own;
            missingEnemy = enemy;
            return ValueCode.UNKNOWN;
        }
        int code = table.code(position);
        return code == ValueCode.UNKNOWN ? search(position, ply) : code;
    }

    private int search(PackedPosition position, int ply) {
        Result result = position.result();
        if (result == Result.DRAW) return ValueCode.DRAW;
        if (result != null) return result == Result.winFor(position.turn) ? ValueCode.UNKNOWN : 1;
        if (ply == moves.size()) {
            moves.add(new long[MoveGenerator.MAX_MOVES]);
            children.add(new PackedPosition(rules));
        }
        long[] buffer = moves.get(ply);
        PackedPosition child = children.get(ply);
        int best = 1;
        for (int i = MoveGenerator.generate(position, buffer) - 1; i >= 0; i--) {
            child.set(position);
            child.play(buffer[i]);
            int code = code(child, ply + 1);
            if (code == ValueCode.UNKNOWN) return code;
            best = ValueCode.better(best, ValueCode.beforeMove(code));
        }
        return best;
    }
}
