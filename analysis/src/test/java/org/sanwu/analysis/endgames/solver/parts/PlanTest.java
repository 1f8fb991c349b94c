package org.sanwu.analysis.endgames.solver.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

class PlanTest {
    private static final Material THREE = new Material(3, 3);
    private static final Material FOUR_THREE = new Material(4, 3);

    @TempDir
    Path directory;

    /** Each step sees only the files of the steps that it names as inputs. */
    @ParameterizedTest
    @ValueSource(strings = {"wufu", "wufu,reform-ban=1"})
    void narrowBandsInAnyOrderGiveTheSameBytes(String name) throws IOException {
        Rules rules = Notation.rules(name);
        Path whole = SmallTables.upTo(rules, FOUR_THREE).directory();
        Plan plan = new Plan(rules, FOUR_THREE, 15_000);
        assertThat(plan.size()).isGreaterThan(Plan.of(rules, FOUR_THREE).size() + 5);
        try (TableStore store = TableStore.open(directory);
                Crew crew = new Crew(2, Monitor.NONE)) {
            new Solver(store).solve(rules, THREE, Monitor.NONE);
            for (int step : shuffled(plan)) {
                Path folder = Files.createDirectory(directory.resolve("step" + step));
                for (int input : plan.inputs(step)) {
                    for (File file : directory.resolve("step" + input).toFile().listFiles())
                        Files.copy(file.toPath(), folder.resolve(file.getName()));
                }
                File[] inputs = folder.toFile().listFiles();
                plan.run(step, store, folder, crew, Monitor.NONE);
                for (File input : inputs) Files.delete(input.toPath());
            }
            assertThat(store.ids())
                    .hasSize(3)
                    .allSatisfy(id -> assertThat(id.file(directory)).hasSameBinaryContentAs(id.file(whole)));
        }
    }

    private static List<Integer> shuffled(Plan plan) {
        Random random = new Random(20);
        List<Integer> order = new ArrayList<>();
        while (order.size() < plan.size()) {
            int step = random.nextInt(plan.size());
            if (!order.contains(step) && order.containsAll(plan.inputs(step))) order.add(step);
        }
        return order;
    }

    /** The argument that lets a part with a ban do without rounds. */
    @Test
    void aQuietSlideLowersTheLevelUnlessItNeitherHasNorMakesABan() {
        Rules rules = Game.WUFU.rules();
        Places places = SideGraph.of(rules, 5).places;
        for (int formationClass = 0; formationClass < places.all().size(); formationClass++) {
            Formation before = places.representative(formationClass);
            before.forEachSlide(rules, (after, takes) -> {
                if (takes) return;
                if ((before.bans() | after.bans()) == 0)
                    assertThat(after.level()).isEqualTo(before.level());
                else assertThat(after.level()).isLessThan(before.level());
            });
        }
    }
}
