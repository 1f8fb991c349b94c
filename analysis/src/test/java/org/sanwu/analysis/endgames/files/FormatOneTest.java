package org.sanwu.analysis.endgames.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.endgames.numbering.Formations;
import org.sanwu.analysis.endgames.solver.Verifier;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.Monitor;

/** Files of format 1, which every later release must read. Never write them anew. */
class FormatOneTest {
    @ParameterizedTest
    @ValueSource(strings = {"chengsan", "wufu"})
    void everyValueStillChecks(String game, @TempDir Path directory) throws IOException {
        TableId id = new TableId(Notation.rules(game), new Material(3, 3));
        Files.createDirectories(directory.resolve(game));
        try (InputStream in = getClass().getResourceAsStream("/format-1/" + game + "/3v3.swt")) {
            Files.copy(in, directory.resolve(game).resolve("3v3.swt"));
        }
        try (TableStore store = TableStore.open(directory)) {
            assertThat(new Verifier(store, 2, Verifier.ALL).fault(id.rules(), id.material(), Monitor.NONE))
                    .isEmpty();
            assertThat(store.table(id.rules(), id.material()).summary().classes())
                    .isEqualTo(game.equals("wufu") ? 443_850 : 169_626);
        }
    }

    /** The numbering of formations is part of the format. */
    @Test
    void theBanStatesAreNumberedAsTheyWere() {
        assertThat(IntStream.of(3, 4, 5).mapToObj(stones -> fingerprint(Formations.of(Game.WUFU.rules(), stones))))
                .containsExactly("2340:47212df2038fc0e2", "14386:51442db9e9122326", "74642:84b5d9dbc509902a");
    }

    private static String fingerprint(Formations formations) {
        long hash = 0;
        for (int i = 0; i < formations.count(); i++) {
            hash = 31 * (31 * (31 * hash + formations.stones(i)) + formations.bans(i)) + formations.longBans(i);
        }
        return formations.count() + ":" + Long.toHexString(hash);
    }
}
