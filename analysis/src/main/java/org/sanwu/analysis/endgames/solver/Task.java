package org.sanwu.analysis.endgames.solver;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.TableWriter;
import org.sanwu.analysis.endgames.solver.parts.Plan;
import org.sanwu.analysis.endgames.solver.rounds.Rounds;
import org.sanwu.analysis.endgames.solver.rounds.Rows;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

/**
 * A piece of a solve that any process can do: it reads files in the folder of tables, and writes others there. Its
 * files appear whole or not at all, so it may be stopped, and run again.
 *
 * @param own with {@code enemy}, the unit's material
 * @param step the step of the unit's {@link Plan}, or {@link #WHOLE}
 */
public record Task(String directory, String rulesName, int own, int enemy, int step) implements Serializable {
    static final int WHOLE = -1;

    public void run(int threads, Monitor monitor) {
        Rules rules = Notation.rules(rulesName);
        Material unit = new Material(own, enemy);
        Path tables = Path.of(directory);
        Path scratch = ScratchFolder.of(tables, rules, unit).path();
        try (TableStore store = TableStore.open(tables, Cost.cacheBytes(rules, unit));
                Crew crew = new Crew(threads, monitor)) {
            if (rules.reformBan() == 0) solveWithoutBans(rules, unit, store, crew, monitor);
            else if (step == WHOLE) Plan.of(rules, unit).runAll(store, crew, monitor);
            else Plan.of(rules, unit).run(step, store, scratch, crew, monitor);
        }
    }

    private static void solveWithoutBans(Rules rules, Material unit, TableStore store, Crew crew, Monitor monitor) {
        List<TableId> tables = TableId.unit(rules, unit);
        List<Rows> sides = tables.stream().map(id -> Rows.all(id.index(0))).toList();
        List<Rounds.Solved> solved = new Rounds(rules, sides, crew).solve(store.directory(), monitor.part(0, 0.9));
        for (int side = 0; side < tables.size(); side++) {
            // A sound twin stays as it is, for it may be open.
            if (store.has(rules, tables.get(side).material())) continue;
            Rounds.Solved values = solved.get(side);
            TableWriter.write(
                    store.directory(),
                    tables.get(side),
                    sides.get(side).index(),
                    values::codes,
                    values.zugzwangs().zugzwangs(),
                    crew);
        }
    }

    @Override
    public String toString() {
        return rulesName + " " + new Material(own, enemy) + (step == WHOLE ? "" : " #" + step);
    }
}
