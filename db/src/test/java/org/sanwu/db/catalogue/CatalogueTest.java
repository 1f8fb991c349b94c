package org.sanwu.db.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.OutcomeCounts;
import org.sanwu.analysis.endgames.outcomes.OutcomeFault;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeSolver;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;

class CatalogueTest {
    private static final Rules RULES = Game.CHENGSAN.rules();
    private static final Material THREE = new Material(3, 3);
    private static final Material FOUR_THREE = new Material(4, 3);

    @TempDir
    Path scratch;

    private DataFolder folder;
    private Catalogue catalogue;

    @BeforeEach
    void solve() {
        folder = DataFolder.open(scratch.resolve("home"));
        new Solver(folder.tables()).solve(RULES, FOUR_THREE, Monitor.NONE);
        catalogue = Catalogue.of(folder);
        assertThat(catalogue.refresh(Monitor.NONE)).isEmpty();
    }

    @AfterEach
    void close() {
        folder.close();
    }

    @Test
    void itHoldsCountsHistogramsAndNotablePositions() {
        assertThat(catalogue.tables(Notation.rules("chengsan,stones=9")))
                .extracting(TableRow::material)
                .containsExactly(THREE, FOUR_THREE.twin(), FOUR_THREE);
        TableRow row = catalogue.tables(RULES).get(0);
        assertThat(List.of(row.classes(), row.won(), row.drawn(), row.lost()))
                .containsExactly(169_626L, 1_177_540L, 979_848L, 534_532L);
        assertThat(catalogue.histogram(RULES, THREE).stream()
                        .filter(bar -> bar.value().outcome() == Outcome.WIN)
                        .mapToLong(DepthCount::classes)
                        .sum())
                .isEqualTo(74_146);

        List<Notable> notable = catalogue.notable(RULES, THREE);
        assertThat(notable).extracting(Notable::kind).contains(Notable.Kind.values());
        assertThat(notable.get(0).value()).isEqualTo(Value.win(23));
        TableStore store = folder.tables();
        for (Notable one : notable) {
            assertThat(store.probe(one.position()).known()).contains(one.value());
            switch (one.kind()) {
                case DEEPEST_WIN -> assertThat(one.value().outcome()).isEqualTo(Outcome.WIN);
                case DEEPEST_LOSS -> assertThat(one.value().outcome()).isEqualTo(Outcome.LOSS);
                case MUTUAL_ZUGZWANG ->
                    assertThat(store.probe(one.position()
                                            .setup()
                                            .withTurn(Side.BLACK)
                                            .validate())
                                    .known()
                                    .orElseThrow()
                                    .outcome())
                            .isEqualTo(Outcome.LOSS);
                case ONLY_WINNING_MOVE ->
                    assertThat(store.moves(one.position()))
                            .filteredOn(
                                    move -> move.probe().known().orElseThrow().outcome() == Outcome.WIN)
                            .hasSize(1);
            }
        }
    }

    @Test
    void rowsFollowFilesThatGoOrBreak() throws IOException {
        folder.tables().delete(RULES, FOUR_THREE);
        Files.write(new TableId(RULES, THREE).file(folder.tablesDirectory()), new byte[200]);
        assertThat(catalogue.refresh(Monitor.NONE)).extracting(Fault::reason).containsExactly(TableFault.DAMAGED);
        assertThat(catalogue.tables(RULES)).extracting(TableRow::material).containsExactly(FOUR_THREE.twin());
        assertThat(catalogue.histogram(RULES, THREE)).isEmpty();
    }

    @Test
    void outcomeTablesAreCataloguedMovedAndReplacedFromElsewhere() throws IOException {
        LayerId six = new LayerId(RULES, 6);
        new OutcomeSolver(folder.tables()).solve(RULES, 6, Monitor.NONE);
        assertThat(catalogue.refresh(Monitor.NONE)).isEmpty();
        Map<Material, OutcomeCounts> counts = Map.of(THREE, new OutcomeCounts(1_177_540, 979_848, 534_532));
        assertThat(LayerRow.counts(catalogue.layers(Notation.rules("chengsan,full-board=draw"))))
                .isEqualTo(counts);

        Path old = folder.tablesDirectory();
        new TableMover(folder).moveTo(scratch.resolve("other disk"), Monitor.NONE);
        assertThat(six.file(old)).doesNotExist();

        Files.copy(six.file(folder.tablesDirectory()), six.file(old));
        Files.write(six.file(folder.tablesDirectory()), new byte[200]);
        assertThat(catalogue.refresh(Monitor.NONE)).extracting(Fault::reason).containsExactly(OutcomeFault.DAMAGED);
        assertThat(catalogue.layers(RULES)).isEmpty();
        assertThat(new TableMover(folder).takeIn(old, Monitor.NONE).added()).containsExactly(six);
        assertThat(LayerRow.counts(catalogue.layers(RULES))).isEqualTo(counts);
    }

    @Test
    void tablesMoveToAnotherDiskAndComeInFromAnotherComputer() throws IOException {
        Path old = folder.tablesDirectory();
        Path disk = scratch.resolve("other disk");
        Path parts = Files.createDirectory(old.resolve("chengsan/5v5.parts"));
        Files.writeString(parts.resolve("left"), "by a stopped solve");
        new TableMover(folder).moveTo(disk, Monitor.NONE);
        assertThat(parts).doesNotExist();
        assertThat(new TableId(RULES, THREE).file(old)).doesNotExist();
        assertThat(folder.tables().table(RULES, THREE).summary().classes()).isEqualTo(169_626);

        Path flipped = new TableId(RULES, FOUR_THREE).file(disk);
        byte[] bytes = Files.readAllBytes(flipped);
        bytes[bytes.length / 2] ^= 1;
        Files.write(flipped, bytes);
        try (DataFolder second = DataFolder.open(scratch.resolve("second"))) {
            TableMover.Intake intake = new TableMover(second).takeIn(disk.resolve("chengsan"), Monitor.NONE);
            assertThat(intake.refused()).extracting(Fault::reason).containsExactly(TableFault.DAMAGED);
            assertThat(Catalogue.of(second).tables(RULES))
                    .extracting(TableRow::material)
                    .containsExactly(THREE, FOUR_THREE.twin());
        }
    }
}
