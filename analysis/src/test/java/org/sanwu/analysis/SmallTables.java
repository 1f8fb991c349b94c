package org.sanwu.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.engine.search.RandomPositions;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.values.LengthTables;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.analysis.work.Monitor;

/**
 * The tables that the tests of all modules share. They are solved once for each state of the code that makes them, so
 * no test reads what an earlier solver wrote.
 */
public final class SmallTables {
    private static final List<String> SOLVER_PACKAGES = List.of(
            "board",
            "rules",
            "tablebase",
            "work",
            "endgames/numbering",
            "endgames/blocks",
            "endgames/files",
            "endgames/solver",
            "endgames/outcomes");

    public static final TableStore STORE =
            TableStore.open(Path.of(System.getProperty("sanwu.test.tables")).resolve(solverHash()));

    private SmallTables() {}

    /** Tests run in their module's folder, and benchmarks in the project's. */
    private static String solverHash() {
        Path sources = Path.of(
                Files.isDirectory(Path.of("analysis")) ? "." : "..", "analysis/src/main/java/org/sanwu/analysis");
        CRC32 hash = new CRC32();
        try (Stream<Path> files = Files.walk(sources)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                if (SOLVER_PACKAGES.stream().map(sources::resolve).anyMatch(file::startsWith))
                    hash.update(Files.readAllBytes(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Long.toHexString(hash.getValue());
    }

    /** The service on these tables, which solves those up to 4v4 as they are needed. */
    public static Values values() {
        return KnownValues.of(STORE).values(Monitor.NONE);
    }

    /** These tables through the supported interface, with those up to 4v4 solved as they are needed. */
    public static Tablebase tablebase() {
        return position -> {
            values().inTables(position);
            return STORE.probe(position);
        };
    }

    /** The service with no table at all. */
    public static Values noValues() {
        return KnownValues.none().values(Monitor.NONE);
    }

    /** As {@link #of}, for the engine. */
    public static ValueLookup source(Rules rules) {
        return new LengthTables(of(rules));
    }

    /** Copies the tables up to 4v4 of both Chinese games, which are all that a first start has, into a folder. */
    public static Path copyTo(Path directory) {
        try {
            for (Rules rules : List.of(Game.CHENGSAN.rules(), Game.WUFU.rules())) {
                for (Material table : of(rules).solved(rules)) {
                    if (!table.isWithin(Material.SMALL)) continue;
                    TableId id = new TableId(rules, table);
                    Files.createDirectories(id.file(directory).getParent());
                    Files.copy(id.file(STORE.directory()), id.file(directory), StandardCopyOption.REPLACE_EXISTING);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return directory;
    }

    /** A store with at least the tables up to 4v4. */
    public static TableStore of(Rules rules) {
        return upTo(rules, Material.SMALL);
    }

    public static TableStore upTo(Rules rules, Material material) {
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
    public static Stream<Position> positions(Rules rules, Material largest) {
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
