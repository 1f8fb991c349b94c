package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.rules.Game;

class GameCommandsTest {
    private static final String START = Game.CHENGSAN.rules().start().toString();

    @TempDir
    Path home;

    @Test
    void openingsAndGamesFollowAnImport() {
        assertThat(Cli.run(home, "openings", START).out()).isEqualTo("No game has reached this position\n");
        Cli.pipe("""
                [White "Wang"] [Black "Li"] [Date "2024.05.01"] [Rules "chengsan"] 1. d6 g7 2. f4 1-0
                [White "Li"] [Black "Zhou"] [Date "2025.01.02"] [Rules "chengsan"] 1. f4 g7 2. d6 a1 1/2-1/2
                [White "Zhou"] [Black "Wang"] [Rules "chengsan"] 1. g1 0-1
                [Rules "chengsan"] 1. d2 *
                """, home, "import", "-");

        assertThat(Cli.run(home, "openings", START, "--tsv").lines())
                .containsExactly("b4\t3\t1\t1\t0", "a1\t1\t0\t0\t1");
        assertThat(Cli.run(home, "openings", START, "--among", "white:wang", "--tsv")
                        .lines())
                .containsExactly("b4\t1\t1\t0\t0");
        String transposed =
                Cli.run(home, "play", START, "d6", "g7", "f4", "--tsv").out().strip();
        assertThat(Cli.run(home, "openings", transposed).out())
                .startsWith("2 games have reached this position")
                .containsPattern("a1 +(≈ \\d+%|Wins|Draws|Loses).* 1 +0 +1 +0");
        assertThat(Cli.run(home, "games", "li", "--tsv").lines())
                .containsExactly(
                        "Li\tZhou\t1/2-1/2\t2\t\t2025.01.02\tchengsan\t1",
                        "Wang\tLi\t1-0\t2\t\t2024.05.01\tchengsan\t1");
        assertThat(Cli.run(home, "games", "--sort", "black", "--limit", "1").out())
                .contains("Wang   Li")
                .doesNotContain("Zhou");
        assertThat(Cli.run(home, "openings", "chengsan WWW").status()).isEqualTo(2);
    }
}
