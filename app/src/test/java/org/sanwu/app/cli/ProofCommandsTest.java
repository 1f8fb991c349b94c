package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProofCommandsTest {
    private static final String START = "chengsan .../.../.../....../.../.../... w place 12 12";
    /** Won by the book and, unlike the empty board, no built-in puzzle. */
    private static final String BOOKED = "chengsan,full-board=first-loses .../.../.../....../.../W../... b place 11 12";

    private static final String FILLS_UP = " WBW/WBW/BWB/BW.WBB/WWB/BBW/B.W w place 1 1";
    private static final String GREY = "chengsan xWW/BWB/BxB/.BWBWB/B.W/WWW/WBW w place 1 1";

    @TempDir
    Path home;

    @Test
    void theBookAnswersWithNoTableSolved() {
        assertThat(Cli.run(home, "prove", START, "--tsv").lines()).containsExactly(START + "\twin");
        assertThat(Cli.run(home, "book", "chengsan").out()).contains(START, "White wins", "holds");
        assertThat(Cli.run(home, "book", "chengsan", "--sample", "3", "--tsv").lines())
                .hasSize(3)
                .allMatch(row -> row.matches("chengsan .* place \\d+ \\d+\t(win|draw|loss)"));
    }

    @Test
    void releasedRowsNeverMeetAResultWithoutALength() {
        assertThat(Cli.run(home, "probe", START, "--tsv").out()).contains("\tunknown");
        assertThat(Cli.run(home, "analyse", START, "--depth", "2", "--tsv").out())
                .contains("\testimate\t");
        assertThat(Cli.run(home, "check", BOOKED, "--tsv").lines()).containsExactly(BOOKED + "\tunknown\t");
    }

    @Test
    void aWinWithoutALengthIsNoSolutionToPlayOut() {
        Cli run = Cli.run(home, "check", BOOKED, "--goal", "win", "--tsv");
        assertThat(run.lines()).containsExactly(BOOKED + "\tunknown\t", BOOKED + "\tunverified\t");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aSearchProvesWhatNeedsNoTableAndCallsTheRestUnknown() {
        assertThat(Cli.pipe("chengsan" + FILLS_UP + "\n" + GREY + "\n", home, "prove", "-", "--tsv")
                        .lines())
                .containsExactly("chengsan" + FILLS_UP + "\twin", GREY + "\tunknown");
        assertThat(Cli.run(home, "prove", GREY).err()).contains("sanwu outcomes chengsan");
    }

    @Test
    void beyondThePlacingProverTheEngineSearchesUntilItsFirstProof() {
        String ahead = "wufu ...WW/.WWBW/.WWB./.WWBW/WBBWB w take 0 0 B:c1d2e3:1";
        assertThat(Cli.run(home, "prove", ahead, "--moves", "--tsv").lines())
                .containsExactly(ahead + "\twin\txb1 xc1 xd2 xd3 xd4 xe1");
    }

    @Test
    void wuFuQiIsSearchedForTheTimeGivenAndIsOfferedNoOutcomeTables() {
        String start = "wufu ...../...../...../...../..... w place 13 12";
        Cli run = Cli.run(home, "prove", start, "--seconds", "0.3", "--moves", "--tsv");
        assertThat(run.lines()).containsExactly(start + "\tunknown\t-");
        assertThat(run.err()).contains("The time ran out").doesNotContain("outcomes");
    }

    @Test
    void rulesWithoutABookAreRefused() {
        Cli run = Cli.run(home, "book", "chengsan,stones=9");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("No book is shipped for chengsan,stones=9");
    }
}
