package org.sanwu.db.catalogue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sanwu.analysis.endgames.files.SliceCodes;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.TableSummary;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.files.Zugzwangs;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.tablebase.MoveValue;
import org.sanwu.analysis.tablebase.Outcome;

/** Picks a bounded number of notable positions from a table, reading only the blocks that are deep enough. */
record NotableFinder(TableStore store, Table table) {
    private static final int EACH_KIND = 20;
    private static final int WINS_TRIED = 60;

    List<Notable> find() {
        List<Notable> wins = deepest(Outcome.WIN, Notable.Kind.DEEPEST_WIN, WINS_TRIED);
        List<Notable> found = new ArrayList<>(wins.subList(0, Math.min(wins.size(), EACH_KIND)));
        found.addAll(deepest(Outcome.LOSS, Notable.Kind.DEEPEST_LOSS, EACH_KIND));
        for (Zugzwangs.Placement stones :
                table.summary().zugzwangs().deepest().stream().limit(EACH_KIND).toList()) {
            found.add(notable(
                    Notable.Kind.MUTUAL_ZUGZWANG,
                    stones.own(),
                    stones.enemy(),
                    table.code(stones.own(), stones.enemy())));
        }
        wins.stream()
                .filter(this::hasOneWinningMove)
                .limit(EACH_KIND)
                .forEach(win -> found.add(new Notable(Notable.Kind.ONLY_WINNING_MOVE, win.position(), win.value())));
        return found;
    }

    private List<Notable> deepest(Outcome outcome, Notable.Kind kind, int wanted) {
        // The histogram says how many positions of each depth to take, so the scan can stop at the last of them.
        int[] quota = new int[table.summary().longest(outcome) + 2];
        int left = 0;
        int floor = quota.length;
        List<TableSummary.Bar> bars = table.summary().histogram();
        for (int i = bars.size() - 1; i >= 0 && left < wanted; i--) {
            if (bars.get(i).value().outcome() != outcome) continue;
            floor = bars.get(i).value().plies();
            quota[floor + 1] = (int) Math.min(bars.get(i).classes(), wanted - left);
            left += quota[floor + 1];
        }
        List<Notable> found = new ArrayList<>();
        for (int slice = 0, slots = table.slots(); slice < table.slices() && found.size() < left; slice++) {
            while (quota[floor + 1] == 0) floor++;
            if (table.greatestDepth(slice) < floor) continue;
            SliceCodes codes = table.stream(slice);
            for (int slot = 0; slot < slots; slot++) {
                int code = codes.get(slot);
                if (code <= floor || code >= quota.length || quota[code] == 0 || !table.isLive(slice, slot)) continue;
                quota[code]--;
                found.add(notable(kind, table.own(slice), table.enemy(slice, slot), code));
            }
        }
        found.sort(Comparator.comparingInt(notable -> -notable.value().plies()));
        return found;
    }

    private Notable notable(Notable.Kind kind, int own, int enemy, int code) {
        Setup setup = Setup.endgame(table.rules(), own, enemy);
        // Only White can have thirteen stones.
        return new Notable(
                kind, (setup.faults().isEmpty() ? setup : setup.swapColours()).validate(), ValueCode.value(code));
    }

    private boolean hasOneWinningMove(Notable win) {
        List<MoveValue> moves = store.moves(win.position());
        return moves.size() > 1
                && moves.get(1)
                        .probe()
                        .known()
                        .filter(second -> second.outcome() != Outcome.WIN)
                        .isPresent();
    }
}
