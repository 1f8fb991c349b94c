package org.sanwu.analysis.engine.search;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Monitor;

/** The tables that the tests share. */
public final class SmallTables {
    private static final TableStore STORE = TableStore.open(Path.of(System.getProperty("sanwu.test.tables")));

    private SmallTables() {}

    /** A store with at least the tables up to 4v4. */
    public static TableStore of(Rules rules) {
        return upTo(rules, Material.SMALL);
    }

    static TableStore upTo(Rules rules, Material material) {
        new Solver(STORE).solve(rules, material, Monitor.NONE);
        return STORE;
    }

    /** Endless seeded positions up to 4v4 that the tables give this result. */
    public static Stream<Position> positions(Rules rules, Outcome outcome) {
        TableStore tables = of(rules);
        return positions(rules, Material.SMALL)
                .filter(position -> tables.probe(position).known().orElseThrow().outcome() == outcome);
    }

    /** Endless seeded unfinished positions. A few random plies give some of them bans, and Black the turn. */
    static Stream<Position> positions(Rules rules, Material largest) {
        List<Material> materials = Material.all(rules).stream()
                .filter(each -> each.isWithin(largest))
                .toList();
        Random random = new Random(5);
        return Stream.generate(() -> materials.get(random.nextInt(materials.size())))
                .map(material -> RandomPositions.endgame(rules, material.own(), material.enemy(), random))
                .map(position -> RandomPositions.wander(position, random.nextInt(4), random))
                .filter(position -> position.result().isEmpty());
    }
}
