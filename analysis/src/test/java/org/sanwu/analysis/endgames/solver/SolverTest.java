package org.sanwu.analysis.endgames.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.files.Forgery;
import org.sanwu.analysis.endgames.files.Table;
import org.sanwu.analysis.endgames.files.TableId;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.files.ValueCode;
import org.sanwu.analysis.endgames.files.Zugzwangs;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.work.Monitor;

class SolverTest {
    private static final Rules CHENGSAN = Game.CHENGSAN.rules();
    private static final Material THREE = new Material(3, 3);
    private static final Material FOUR_THREE = new Material(4, 3);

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

    private Optional<Fault> verify(Rules rules, Material material, long sample) {
        return new Verifier(store, 2, sample).fault(rules, material, Monitor.NONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"chengsan,flying=on", "morris,flying=off", "wufu,reform-ban=1"})
    void rulesWithoutVectorsPassTheChecker(String name) {
        Rules rules = Notation.rules(name);
        new Solver(store).solve(rules, FOUR_THREE, Monitor.NONE);
        assertThat(store.solved(rules)).containsExactly(THREE, FOUR_THREE.twin(), FOUR_THREE);
        for (Material material : store.solved(rules))
            assertThat(verify(rules, material, 300_000)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "wufu"})
    void theBytesDoNotDependOnTheThreads(String name) {
        Rules rules = Notation.rules(name);
        Path shared = SmallTables.of(rules).directory();
        for (int threads : new int[] {1, 5}) {
            store.solved(rules).forEach(material -> store.delete(rules, material));
            new Solver(store).withThreads(threads).solve(rules, FOUR_THREE, Monitor.NONE);
            assertThat(store.ids())
                    .hasSize(3)
                    .allSatisfy(id -> assertThat(id.file(directory)).hasSameBinaryContentAs(id.file(shared)));
        }
    }

    @Test
    void theCheckerFindsAWrongValueUnderARightChecksum() {
        new Solver(store).solve(CHENGSAN, FOUR_THREE, Monitor.NONE);
        Table table = store.table(CHENGSAN, FOUR_THREE);
        // A slot that only repeats another, which a checker of one slot for each class would miss.
        int symmetric = IntStream.range(0, table.slices())
                .filter(table::symmetric)
                .findFirst()
                .orElseThrow();
        int repeat = IntStream.range(0, table.slots())
                .filter(slot -> !table.isLive(symmetric, slot))
                .findFirst()
                .orElseThrow();
        Setup planted = Setup.endgame(CHENGSAN, table.own(symmetric), table.enemy(symmetric, repeat));
        Forgery.rewrite(
                store,
                CHENGSAN,
                FOUR_THREE,
                (slice, slot, code) -> slice == symmetric && slot == repeat ? code + 2 : code);
        assertThat(store.isIntact(table.id(), Monitor.NONE)).isTrue();
        Fault fault = verify(CHENGSAN, FOUR_THREE, Verifier.ALL).orElseThrow();
        assertThat(fault.reason()).isEqualTo(TableFault.WRONG_VALUE);
        assertThat(fault.details()).contains(FOUR_THREE);
        assertThat(CHENGSAN.board().symmetries().stream().map(planted::transform))
                .contains(fault.details(Setup.class).get(0));
    }

    @Test
    void theCheckerFindsAWrongValueWithBansInEveryBand() {
        Rules wufu = Game.WUFU.rules();
        long directories = 1 << 16;
        new Solver(store).solve(wufu, THREE, Monitor.NONE);
        SliceIndex index = new TableId(wufu, THREE).index(directories);
        assertThat(index.bands()).isGreaterThan(2);
        Verifier verifier = new Verifier(store, 2, Verifier.ALL, directories);
        assertThat(verifier.fault(wufu, THREE, Monitor.NONE)).isEmpty();
        for (int band = 0; band < index.bands(); band++) {
            int wanted = band;
            int home = IntStream.range(0, index.slices())
                    .filter(slice -> index.band(slice) == wanted && index.slots(slice) > index.plainSlots())
                    .max()
                    .orElseThrow();
            int banned = index.slots(home) - 1;
            Forgery.rewrite(
                    store, wufu, THREE, (slice, slot, code) -> slice == home && slot == banned ? code + 2 : code);
            assertThat(verifier.fault(wufu, THREE, Monitor.NONE).map(Fault::reason))
                    .contains(TableFault.WRONG_VALUE);
            Forgery.rewrite(
                    store, wufu, THREE, (slice, slot, code) -> slice == home && slot == banned ? code - 2 : code);
        }
    }

    /** Deepening the table below makes the solver count past a byte, and the checker confirms each step. */
    @Test
    void depthsAbove254AreSolvedStoredAndRead() {
        new Solver(store).solve(CHENGSAN, THREE, Monitor.NONE);
        Forgery.rewrite(store, CHENGSAN, THREE, (slice, slot, code) -> code == ValueCode.DRAW ? code : code + 240);
        assertThat(store.table(CHENGSAN, THREE).summary().longest(Outcome.LOSS)).isEqualTo(264);
        new Solver(store).solve(CHENGSAN, FOUR_THREE, Monitor.NONE);
        for (Material material : List.of(FOUR_THREE, FOUR_THREE.twin())) {
            assertThat(store.table(CHENGSAN, material).summary().longest(Outcome.WIN))
                    .isGreaterThan(256);
            assertThat(verify(CHENGSAN, material, Verifier.ALL)).isEmpty();
        }
    }

    /** With bans a take looks one ply further, so the deepened tables must still agree with their successors there. */
    @Test
    void depthsAbove254PassThroughTheParts() {
        Rules wufu = Game.WUFU.rules();
        SmallTables.copyTo(directory);
        store.delete(wufu, Material.SMALL);
        PackedPosition position = new PackedPosition(wufu);
        long[] moves = new long[MoveGenerator.MAX_MOVES];
        for (Material material : store.solved(wufu)) {
            SliceIndex index = store.table(wufu, material).index();
            Forgery.rewrite(store, wufu, material, (slice, slot, code) -> {
                if (code == ValueCode.of(Value.loss(2))) {
                    index.outer().putAsOwn(index.outer().representative(slice), position);
                    index.inner().putAsEnemy(index.formation(slice, slot), position);
                    MoveGenerator.generate(position, moves);
                    if (moves[0] == PackedMove.PASS) return code;
                }
                return code == ValueCode.DRAW ? code : code + 220;
            });
        }
        new Solver(store).solve(wufu, Material.SMALL, Monitor.NONE);
        assertThat(store.table(wufu, Material.SMALL).summary().longest(Outcome.WIN))
                .isGreaterThan(256);
        assertThat(verify(wufu, Material.SMALL, 300_000)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "wufu", "morris"})
    void mutualZugzwangsAreThoseThatProbingFinds(String name) {
        Rules rules = Notation.rules(name);
        TableStore tables = SmallTables.of(rules);
        for (Material material : List.of(THREE, FOUR_THREE)) {
            Table table = tables.table(rules, material);
            Table twin = tables.table(rules, material.twin());
            List<Zugzwangs.Placement> found = new ArrayList<>();
            for (int slice = 0; slice < table.slices(); slice++) {
                for (int slot = 0; slot < table.slots(); slot++) {
                    if (!ValueCode.isLoss(table.codes(slice).get(slot)) || !table.isLive(slice, slot)) continue;
                    int waiter = table.enemy(slice, slot);
                    if (ValueCode.isLoss(twin.code(/* own= */ waiter, /* enemy= */ table.own(slice))))
                        found.add(new Zugzwangs.Placement(table.own(slice), waiter));
                }
            }
            Zugzwangs noted = table.summary().zugzwangs();
            assertThat(noted.classes()).isEqualTo(found.size());
            assertThat(noted.deepest())
                    .hasSize(Math.min(found.size(), Zugzwangs.KEPT))
                    .isSubsetOf(found);
        }
    }

    @Test
    void aCancelledSolveKeepsItsFinishedUnits() {
        Monitor afterOneUnit = () -> store.has(CHENGSAN, THREE);
        assertThatThrownBy(() -> new Solver(store).solve(CHENGSAN, Material.SMALL, afterOneUnit))
                .isInstanceOf(CancellationException.class);
        assertThat(new Solver(store).estimate(CHENGSAN, Material.SMALL).tables())
                .containsExactly(FOUR_THREE, FOUR_THREE.twin(), Material.SMALL);
    }

    @Test
    void aSolveThatCannotFitIsRefusedAtOnceWithWhatWould() {
        Solver solver = new Solver(store).withMemory(400 << 20);
        Fault fault = catchThrowableOfType(
                        FaultException.class, () -> solver.solve(CHENGSAN, Solver.largest(CHENGSAN), Monitor.NONE))
                .fault();
        assertThat(fault.reason()).isEqualTo(TableFault.TOO_LITTLE_MEMORY);
        assertThat(solver.estimate(CHENGSAN, fault.details(Material.class).get(1))
                        .memory()
                        .bytes())
                .isBetween(150L << 20, 400L << 20);
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void rulesShareTheTablesThatTheirOptionsCannotChange() {
        Rules other = Notation.rules("chengsan,first-slide=first,full-board=draw,grey=off,stones=12");
        assertThat(new TableId(other, THREE)).isEqualTo(new TableId(CHENGSAN, THREE));
        assertThat(new TableId(other, new Material(12, 12)).rules()).hasToString("chengsan,full-board=draw");
        assertThat(new TableId(Notation.rules("morris,stones=11"), new Material(10, 3)).rules())
                .hasToString("morris,stones=12");
        assertThat(Material.all(CHENGSAN)).hasSize(100);
    }
}
