package org.sanwu.analysis.endgames.outcomes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.endgames.blocks.BlockFile;
import org.sanwu.analysis.endgames.blocks.FileHeader;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.numbering.Bits;
import org.sanwu.analysis.endgames.numbering.Ranking;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeSolver;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Monitor;

class OutcomeTablesTest {
    private static final Rules RULES = Game.CHENGSAN.rules();
    private static final LayerId SIX = new LayerId(RULES, 6);
    private static final PackedPosition WON = packed("chengsan WW./.../..B/.....W/B.B/.../... w move 0 0");

    @TempDir
    static Path solved;

    @TempDir
    Path directory;

    private TableStore store;
    private byte[] sound;

    @BeforeAll
    static void solve() {
        try (TableStore tables = TableStore.open(solved)) {
            new OutcomeSolver(tables).solve(RULES, 6, Monitor.NONE);
        }
    }

    @BeforeEach
    void open() throws IOException {
        sound = Files.readAllBytes(SIX.file(solved));
        Files.createDirectories(SIX.file(directory).getParent());
        store = TableStore.open(directory);
    }

    @AfterEach
    void close() {
        store.close();
    }

    private static PackedPosition packed(String text) {
        return PackedPosition.of(Notation.position(text));
    }

    private void put(byte[] bytes) throws IOException {
        store.delete(SIX);
        Files.write(SIX.file(directory), bytes);
        store.changed();
    }

    @Test
    void aLayerAnswersFromWhenItComesUntilItGoes() throws IOException {
        OutcomeProber prober = store.outcomes().prober(RULES);
        assertThat(prober.outcome(WON)).isNull();
        put(sound);
        assertThat(prober.outcome(WON)).isEqualTo(Outcome.WIN);
        assertThat(prober.outcome(PackedPosition.of(RULES.start()))).isNull();
        store.delete(SIX);
        assertThat(prober.outcome(WON)).isNull();
    }

    @Test
    void noFlippedBitGoesUnnoticed() throws IOException {
        Random random = new Random(4);
        for (int i = 0; i < 150; i++) {
            byte[] bytes = sound.clone();
            int at = List.of(
                            random.nextInt(FileHeader.BYTES),
                            bytes.length - 1 - random.nextInt(200),
                            random.nextInt(bytes.length))
                    .get(i % 3);
            bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
            put(bytes);
            assertThat(store.isIntact(SIX, Monitor.NONE)).as("byte %d", at).isFalse();
            assertThatThrownBy(() -> readAll(store.outcomes().layer(RULES, 6))).hasMessageContaining("DAMAGED");
        }
    }

    @Test
    void aTruncatedFileIsDamagedAndSolvingReplacesIt() throws IOException {
        for (int length : new int[] {0, 5, 136, sound.length / 2, sound.length - 1}) {
            put(Arrays.copyOf(sound, length));
            assertThatThrownBy(() -> store.outcomes().outcome(WON)).hasMessageContaining("DAMAGED");
        }
        List<Boolean> present = new ArrayList<>();
        store.addListener(() -> present.add(store.outcomes().has(RULES, 6)));
        new OutcomeSolver(store).solve(RULES, 6, Monitor.NONE);
        assertThat(present).as("removed first, as Windows needs").containsExactly(false, true);
        assertThat(store.outcomes().outcome(WON)).contains(Outcome.WIN);
        assertThat(SIX.file(directory)).hasBinaryContent(sound);
    }

    @Test
    void aNewerFormatIsNeitherReadNorReplaced() throws IOException {
        System.arraycopy(
                new FileHeader(LayerId.VERSION + 1, "chengsan", "outcomes 6").toBytes(), 0, sound, 0, FileHeader.BYTES);
        put(sound);
        assertThatThrownBy(() -> store.outcomes().outcome(WON)).hasMessageContaining("NEWER_FORMAT");
        assertThatThrownBy(() -> new OutcomeSolver(store).solve(RULES, 6, Monitor.NONE))
                .hasMessageContaining("NEWER_FORMAT");
        assertThat(SIX.file(directory)).hasBinaryContent(sound);
    }

    @Test
    void aScanMeetsEachClassOnceAndAgreesWithProbesThroughATinyCache() {
        try (TableStore tiny = TableStore.open(solved, 1)) {
            Layer layer = tiny.outcomes().layer(RULES, 6);
            OutcomeProber prober = tiny.outcomes().prober(RULES);
            Material material = new Material(3, 3);
            Map<Outcome, Long> placements = new EnumMap<>(Outcome.class);
            List<Symmetry> turns = RULES.board().symmetries();
            long classes = 0;
            long[] won = new long[1];
            long[] drawn = new long[1];
            for (int slice = 0; slice < layer.slices(); slice++) {
                layer.read(slice, won, drawn);
                int occupied = layer.occupied(slice);
                List<Symmetry> stabiliser = turns.stream()
                        .filter(turn -> turn.points(occupied) == occupied)
                        .toList();
                for (int colouring : Ranking.sets(6, 3)) {
                    int own = Bits.expand(colouring, occupied);
                    if (stabiliser.stream().noneMatch(turn -> turn.points(own) < own)) classes++;
                    Outcome outcome = ((won[0] >>> colouring) & 1) == 1
                            ? Outcome.WIN
                            : ((drawn[0] >>> colouring) & 1) == 1 ? Outcome.DRAW : Outcome.LOSS;
                    placements.merge(outcome, (long) turns.size() / stabiliser.size(), Long::sum);
                    Symmetry turn = turns.get(own % 16);
                    assertThat(prober.outcome(turn.points(own), turn.points(occupied ^ own)))
                            .isSameAs(outcome);
                }
            }
            assertThat(classes).isEqualTo(169_626);
            assertThat(placements.values()).containsExactly(534_532L, 979_848L, 1_177_540L);
            assertThat(layer.counts(material)).isEqualTo(new OutcomeCounts(1_177_540, 979_848, 534_532));
        }
    }

    @Test
    void oneSetOfLayersServesEveryRulingOnAFullBoard() {
        String full = " WBW/BWB/WBW/BWBWBW/BWB/WBW/BWB b move 0 0";
        Rules drawing = Notation.rules("chengsan,full-board=draw,grey=off");
        assertThat(new LayerId(drawing, 24)).isEqualTo(new LayerId(RULES, 24));
        assertThat(store.outcomes().outcome(packed("chengsan" + full))).contains(Outcome.LOSS);
        assertThat(store.outcomes().outcome(packed("chengsan,full-board=first-loses" + full)))
                .contains(Outcome.WIN);
        assertThat(store.outcomes().outcome(packed(drawing + full))).contains(Outcome.DRAW);
        assertThat(new OutcomeCounts(0, 0, 7).under(drawing, new Material(12, 12)))
                .isEqualTo(new OutcomeCounts(0, 7, 0));
    }

    /** Stored layers must stay readable: a change of these bytes needs a new format version. */
    @Test
    void theOutcomesLieWhereFormatOnePutsThem() throws IOException {
        put(sound);
        BlockFile file = store.outcomes().layer(RULES, 6).file();
        CRC32C crc = new CRC32C();
        for (int block = 0; block < file.blocks(); block++) crc.update(Zstd.decompress(file.block(block), 1 << 13));
        assertThat(crc.getValue()).isEqualTo(3_695_993_096L);
    }

    private static void readAll(Layer layer) {
        for (int slice = 0; slice < layer.slices(); slice++) layer.read(slice, new long[1], new long[1]);
    }
}
