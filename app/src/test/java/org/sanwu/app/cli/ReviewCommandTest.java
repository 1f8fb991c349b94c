package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
    private static final String MISSED_WIN = """
            [White "Mei"]
            [Position "chengsan WWW/.../.../....../B.B/.../.B. w move 0 0"]

            1. a7-a4 c3-d3 2. d7-d6 {My idea.} *
            """;

    @TempDir
    Path home;

    @Test
    void givesARowForEachTurningPointAndCountsTheGames() {
        Cli run = Cli.pipe(MISSED_WIN + "\n" + MISSED_WIN, Cli.withSharedTables(home), "review", "-", "--tsv");
        assertThat(run.status()).isZero();
        assertThat(run.lines()).hasSize(2);
        assertThat(run.lines().get(1)).startsWith("2\t3\td7-d6\t??\tproved\ta4-a7x");
    }

    @Test
    void aSecondReviewOfItsPgnChangesNothing() {
        String once = Cli.pipe(MISSED_WIN, Cli.withSharedTables(home), "review", "-", "--pgn")
                .out();
        assertThat(once.replaceAll("\\s+", " "))
                .contains("My idea.", "White could have won the game at once.", "[%better 1-0 a4-a7x");
        assertThat(Cli.pipe(once, home, "review", "-", "--pgn").out()).isEqualTo(once);
        assertThat(Cli.pipe(once, home, "review", "-").out())
                .contains("White: Mei", "1 turning point, ", "2. d7-d6??  (proved)");
    }

    @Test
    void refusesARecordThatItCannotRead() {
        Cli run = Cli.pipe("1. a7 a7 *", home, "review", "-", "--rules", "chengsan", "--tsv");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("a7");
    }
}
