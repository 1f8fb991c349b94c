package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalyseCommandTest {
    private static final String WIN = "chengsan WWW/.../.../....../B.B/.../.B. w move 0 0";
    private static final String START = "wufu ...../...../...../...../..... w place 13 12";
    private static final String DOUBLE_TURN = "chengsan BB./.../.../....../W.W/.../.W. b place 0 1";

    @TempDir
    Path home;

    @Test
    void aProofIsTheSameWithAndWithoutTables() {
        String row = WIN + "\t[a-g1-7-]+\twin\t3\n";
        assertThat(Cli.run(home, "analyse", WIN, "--no-tables", "--tsv").out()).matches(row);
        assertThat(Cli.run(Cli.withSharedTables(home), "analyse", WIN, "--tsv").out())
                .matches(row);
    }

    @Test
    void anythingElseIsCalledAnEstimate() {
        assertThat(Cli.run(home, "analyse", START, "--seconds", "0.05", "--tsv").out())
                .matches(START + "\t[a-e][1-5]\testimate\t-?\\d+\n");
        assertThat(Cli.run(home, "analyse", START, "--depth", "3").out())
                .contains("Estimate: ", "Depth 3")
                .doesNotContain("Proved");
    }

    @Test
    void aFinishedGameHasNoBestMove() {
        String over = "chengsan WWW/.../.../....../.../.../BB. b move 0 0";
        assertThat(Cli.pipe(over + "\n", home, "analyse", "-", "--tsv").lines()).containsExactly(over + "\t-\tloss\t0");
    }

    @Test
    void speaksToPeopleWithAnExplanation() {
        assertThat(Cli.run(home, "analyse", WIN, "--no-tables").out())
                .contains("Proved: White wins in 2 moves (3 plies)", "opens the line a7–g7");
    }

    @Test
    void theExactQuestionCountsTheDoubleTurn() {
        assertThat(Cli.run(home, "analyse", DOUBLE_TURN, "--win-in", "1", "--tsv")
                        .lines())
                .containsExactly(DOUBLE_TURN + "\tg7xc3 g7xd1 g7xe3");
        assertThat(Cli.run(home, "analyse", DOUBLE_TURN, "--win-in", "2").out())
                .containsPattern("g4 +Black wins in 2 moves \\(2 plies\\)");
        assertThat(Cli.run(home, "analyse", START, "--win-in", "2").out())
                .contains("Proved: White has no win within 2 moves");
    }

    @Test
    void runningOutOfTimeIsNoAnswer() {
        Cli run = Cli.run(home, "analyse", START, "--win-in", "30", "--seconds", "0.05", "--tsv");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("--seconds");
    }

    @ParameterizedTest
    @CsvSource({"--seconds, 0", "--seconds, NaN", "--depth, 0", "--lines, 0", "--win-in, 100000"})
    void refusesSenselessLimits(String option, String value) {
        Cli run = Cli.run(home, "analyse", START, option, value);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(option);
    }
}
