package org.sanwu.analysis.endgames.outcomes.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.TableSummary;
import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.endgames.outcomes.Layer;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.LayerWriter;
import org.sanwu.analysis.endgames.outcomes.OutcomeCounts;
import org.sanwu.analysis.endgames.outcomes.OutcomeFault;
import org.sanwu.analysis.endgames.solver.Verifier;
import org.sanwu.analysis.engine.search.RandomPositions;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.Crew;
import org.sanwu.analysis.work.Monitor;

class OutcomeSolverTest {
    private static final Rules CHENGSAN = Game.CHENGSAN.rules();

    @TempDir
    Path directory;

    private TableStore store;

    @BeforeEach
    void open() {
        store = TableStore.open(directory);
    }

    @AfterEach
    void close() {
        store.close();
    }

    @ParameterizedTest
    @CsvSource({"chengsan, 7", "morris, 6", "'wufu,reform-ban=0', 6"})
    void outcomesAndCountsAreThoseOfTheTablesWithLengths(String name, int most) {
        compareWithLengths(Notation.rules(name), most);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "chengsan,flying=on", "morris", "morris,flying=off", "wufu,reform-ban=0"})
    void andSoTheyAreWithMoreStones(String name) {
        compareWithLengths(Notation.rules(name), 9);
    }

    private void compareWithLengths(Rules rules, int most) {
        new OutcomeSolver(store).solve(rules, most, Monitor.NONE);
        Random random = new Random(most);
        for (int stones = LayerId.LEAST; stones <= most; stones++) {
            Layer layer = store.outcomes().layer(rules, stones);
            for (Material material : layer.id().materials()) {
                TableSummary lengths =
                        SmallTables.upTo(rules, material).table(rules, material).summary();
                assertThat(layer.counts(material))
                        .as("%s", material)
                        .isEqualTo(new OutcomeCounts(
                                lengths.placements(Outcome.WIN),
                                lengths.placements(Outcome.DRAW),
                                lengths.placements(Outcome.LOSS)));
                for (int i = 0; i < 200; i++) {
                    Position position = RandomPositions.wander(
                            RandomPositions.endgame(rules, material.own(), material.enemy(), random), i % 3, random);
                    assertThat(store.outcomes().outcome(PackedPosition.of(position)))
                            .as("%s", position)
                            .isEqualTo(SmallTables.STORE.probe(position).known().map(Value::outcome));
                }
            }
            assertThat(new OutcomeVerifier(store, 2, 5_000).fault(rules, stones, Monitor.NONE))
                    .isEmpty();
        }
    }

    @Test
    void theBytesDependNeitherOnTheThreadsNorOnWhereASolveWentOn(@TempDir Path other) {
        new OutcomeSolver(store).withThreads(1).solve(CHENGSAN, 7, Monitor.NONE);
        try (TableStore stopped = TableStore.open(other)) {
            OutcomeSolver solver = new OutcomeSolver(stopped).withThreads(5);
            assertThatThrownBy(() ->
                            solver.solve(CHENGSAN, 7, () -> stopped.outcomes().has(CHENGSAN, 6)))
                    .isInstanceOf(CancellationException.class);
            assertThat(solver.estimate(CHENGSAN, 7).tables()).hasToString("[3v4, 4v3]");
            solver.solve(CHENGSAN, 7, Monitor.NONE);
        }
        assertThat(store.layerIds())
                .hasSize(2)
                .allSatisfy(id -> assertThat(id.file(other)).hasSameBinaryContentAs(id.file(directory)));
    }

    @Test
    void theCheckerFindsAWrongOutcomeUnderARightChecksum() {
        new OutcomeSolver(store).solve(CHENGSAN, 6, Monitor.NONE);
        Layer layer = store.outcomes().layer(CHENGSAN, 6);
        Planes planes = new Planes(layer.occupancies(), new long[2 * layer.slices()]);
        long[] won = new long[1];
        long[] drawn = new long[1];
        for (int slice = 0; slice < layer.slices(); slice++) {
            layer.read(slice, won, drawn);
            if (slice == 1000) won[0] ^= Long.lowestOneBit(won[0]);
            planes.put(slice, won, drawn);
        }
        store.delete(layer.id());
        try (Crew crew = new Crew(1, Monitor.NONE)) {
            LayerWriter.write(directory, layer.id(), planes, crew);
        }
        OutcomeVerifier verifier = new OutcomeVerifier(store, 2, Verifier.ALL);
        assertThat(store.isIntact(layer.id(), Monitor.NONE)).isTrue();
        assertThat(verifier.fault(CHENGSAN, 6, Monitor.NONE).map(Fault::reason)).contains(OutcomeFault.WRONG_OUTCOME);
        SmallTables.copyTo(directory);
        assertThat(verifier.fault(CHENGSAN, 6, Monitor.NONE).map(Fault::reason)).contains(OutcomeFault.WRONG_COUNTS);
    }

    @Test
    void whatCannotBeSolvedIsRefusedAtOnce() {
        OutcomeSolver solver = new OutcomeSolver(store);
        assertThatThrownBy(() -> solver.solve(Game.WUFU.rules(), 6, Monitor.NONE))
                .hasMessageContaining("HAS_BANS");
        assertThatThrownBy(() -> solver.solve(CHENGSAN, 5, Monitor.NONE)).hasMessageContaining("NO_SUCH_LAYER");
        assertThatThrownBy(() -> solver.solve(Game.MORRIS.rules(), 19, Monitor.NONE))
                .hasMessageContaining("NO_SUCH_LAYER");
        assertThatThrownBy(() -> new OutcomeSolver(store, 1, 1 << 30).solve(CHENGSAN, 24, Monitor.NONE))
                .hasMessageContaining("TOO_LITTLE_MEMORY");
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void theEstimateCountsSlicesAsTheNumberingDoes() {
        for (Board board : List.of(Board.RINGS, Board.GRID)) {
            for (int stones : new int[] {6, 7, 20, 24})
                assertThat(LayerCost.slices(board, stones))
                        .isEqualTo(Occupancies.of(board, stones).slices());
        }
    }
}
