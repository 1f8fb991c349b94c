package org.sanwu.analysis.endgames.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.endgames.blocks.FileHeader;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Probe;
import org.sanwu.analysis.tablebase.TableFault;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;

class DamageTest {
    private static final Rules RULES = Game.CHENGSAN.rules();
    private static final Material SMALLEST = new Material(3, 3);
    private static final Position POSITION = Notation.position("chengsan WW./.../..B/.....W/B.B/.../... w move 0 0");

    @TempDir
    Path directory;

    private Path file;
    private byte[] sound;

    @BeforeEach
    void solve() throws IOException {
        TableId id = new TableId(RULES, SMALLEST);
        sound = Files.readAllBytes(id.file(SmallTables.of(RULES).directory()));
        file = id.file(directory);
        Files.createDirectories(file.getParent());
    }

    private Probe probe(byte[] bytes) throws IOException {
        Files.write(file, bytes);
        try (TableStore store = TableStore.open(directory)) {
            return store.probe(POSITION);
        }
    }

    @Test
    void aMissingTableIsNamed() {
        assertThat(TableStore.open(directory).probe(POSITION)).isEqualTo(new Probe.NotBuilt(SMALLEST));
    }

    @Test
    void noFlippedBitGoesUnnoticedOrChangesAValue() throws IOException {
        Random random = new Random(4);
        for (int i = 0; i < 300; i++) {
            byte[] bytes = sound.clone();
            int at = switch (i % 3) {
                case 0 -> random.nextInt(FileHeader.BYTES);
                case 1 -> bytes.length - 1 - random.nextInt(i < 150 ? 8 : 800);
                default -> random.nextInt(bytes.length);
            };
            bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
            Probe probe = probe(bytes);
            if (!(probe instanceof Probe.Damaged)) assertThat(probe.known()).contains(Value.win(1));
            try (TableStore store = TableStore.open(directory)) {
                assertThat(store.isIntact(new TableId(RULES, SMALLEST), Monitor.NONE))
                        .as("byte %d", at)
                        .isFalse();
            }
        }
    }

    @Test
    void aTruncatedFileIsDamagedAndSolvingReplacesIt() throws IOException {
        for (int length : new int[] {0, 5, 136, sound.length / 2, sound.length - 1}) {
            assertThat(probe(Arrays.copyOf(sound, length))).isInstanceOf(Probe.Damaged.class);
        }
        try (TableStore store = TableStore.open(directory)) {
            assertThatThrownBy(() -> KnownValues.of(store).values(Monitor.NONE).lookUp(POSITION))
                    .isInstanceOfSatisfying(
                            FaultException.class,
                            e -> assertThat(e.fault().reason()).isEqualTo(TableFault.DAMAGED));
            new Solver(store).solve(RULES, SMALLEST, Monitor.NONE);
            assertThat(store.probe(POSITION).known()).contains(Value.win(1));
        }
        assertThat(file).hasBinaryContent(sound);
    }

    /** Windows cannot rename a file over one that is open, so neither kind of repair may try. */
    @Test
    void solvingAgainNeverWritesOverAFileThatIsOpen() throws IOException {
        SmallTables.copyTo(directory);
        TableId damaged = new TableId(RULES, new Material(4, 3));
        Path twin = new TableId(RULES, new Material(3, 4)).file(directory);
        FileTime written = FileTime.fromMillis(86_400_000);
        Files.setLastModifiedTime(twin, written);
        byte[] bytes = Files.readAllBytes(damaged.file(directory));
        bytes[bytes.length / 2] ^= 1;
        Files.write(damaged.file(directory), bytes);
        try (TableStore store = TableStore.open(directory)) {
            Table held = store.table(RULES, damaged.material());
            List<Boolean> present = new CopyOnWriteArrayList<>();
            store.addListener(() -> {
                present.add(store.has(RULES, damaged.material()));
                assertThatThrownBy(() -> held.stream(0)).hasMessageContaining("UNREADABLE");
            });
            new Solver(store).solve(RULES, damaged.material(), Monitor.NONE);
            assertThat(present).containsExactly(false, true);
            assertThat(store.isIntact(damaged, Monitor.NONE)).isTrue();
        }
        assertThat(Files.getLastModifiedTime(twin)).isEqualTo(written);
    }

    @Test
    void anotherGamesFileIsNotBelieved() throws IOException {
        Rules morris = Game.MORRIS.rules();
        byte[] other = Files.readAllBytes(
                new TableId(morris, SMALLEST).file(SmallTables.of(morris).directory()));
        assertThat(((Probe.Damaged) probe(other)).fault().details()).contains(TableFault.Damage.OTHER_TABLE);
    }

    @Test
    void aNewerFormatIsNeitherReadNorReplaced() throws IOException {
        byte[] newer = sound.clone();
        System.arraycopy(
                new FileHeader(TableId.VERSION + 1, "chengsan", "3v3").toBytes(), 0, newer, 0, FileHeader.BYTES);
        assertThat(((Probe.Damaged) probe(newer)).fault().reason()).isEqualTo(TableFault.NEWER_FORMAT);
        try (TableStore store = TableStore.open(directory)) {
            assertThatThrownBy(() -> new Solver(store).solve(RULES, SMALLEST, Monitor.NONE))
                    .hasMessageContaining("NEWER_FORMAT");
        }
        assertThat(file).hasBinaryContent(newer);
    }

    @Test
    void aTinyCacheGivesTheSameAnswers() {
        TableStore roomy = SmallTables.of(Game.WUFU.rules());
        try (TableStore tiny = TableStore.open(roomy.directory(), 1)) {
            SmallTables.positions(Game.WUFU.rules(), Outcome.WIN)
                    .limit(300)
                    .forEach(at -> assertThat(tiny.probe(at)).isEqualTo(roomy.probe(at)));
        }
    }
}
