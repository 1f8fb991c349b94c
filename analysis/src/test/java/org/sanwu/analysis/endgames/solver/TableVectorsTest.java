package org.sanwu.analysis.endgames.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.Vectors;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.TableSummary;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.work.Monitor;

class TableVectorsTest {
    private static final TableStore STORE = SmallTables.of(Game.CHENGSAN.rules());

    @Test
    void smallTablesHaveTheRightCounts() {
        counts(true);
    }

    @Test
    void smallTablesHaveTheRightValues() {
        values(true);
    }

    @Test
    @Tag("slow")
    void largerTablesToo() {
        counts(false);
        values(false);
    }

    private static void counts(boolean small) {
        for (List<String> row : Vectors.rows("tables")) {
            Rules rules = Notation.rules(row.get(0));
            Material material = Material.parse(rules, row.get(1));
            if (material.isWithin(Material.SMALL) != small) continue;
            new Solver(STORE).solve(rules, material, Monitor.NONE);
            TableSummary table = STORE.table(rules, material).summary();
            assertThat(Stream.of(
                                    table.classes(),
                                    table.placements(Outcome.WIN),
                                    table.placements(Outcome.DRAW),
                                    table.placements(Outcome.LOSS),
                                    table.longest(Outcome.WIN),
                                    table.longest(Outcome.LOSS))
                            .map(Object::toString))
                    .as("%s %s", rules, material)
                    .containsExactlyElementsOf(row.subList(2, 8));
        }
    }

    private static void values(boolean small) {
        for (List<String> row : Vectors.rows("values")) {
            Position position = Notation.position(row.get(0));
            if (Material.of(position).isWithin(Material.SMALL) != small) continue;
            if (!small) new Solver(STORE).solve(position.rules(), Material.of(position), Monitor.NONE);
            Value value = SmallTables.values()
                    .inTables(position)
                    .flatMap(Proof::value)
                    .orElseThrow();
            assertThat(value).as(row.get(0)).hasToString((row.get(1) + " " + row.get(2)).replace(" -", ""));
            assertThat(STORE.bestLine(position)).hasSize(value.plies());
        }
    }
}
