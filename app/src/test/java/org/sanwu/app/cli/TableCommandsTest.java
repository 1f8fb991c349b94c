package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.solver.Solver;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.work.AtomicFile;

class TableCommandsTest {
    private static final String THREE = "chengsan WW./.../..B/.....W/B.B/.../... w move 0 0";
    private static final String FIVE = "chengsan WW./WW./..B/.....W/B.B/.../... w move 0 0";
    private static final String ROW = "chengsan\t3v3\t169626\t1177540\t979848\t534532\t23\t24\t";

    @TempDir
    Path home;

    @Test
    void probeSolvesSmallTablesAndOnlyAdvisesOnLargeOnes() {
        String placing = Game.WUFU.rules().start().toString();
        Cli run = Cli.pipe(String.join("\n", THREE, FIVE, placing), home, "probe", "-", "--tsv");
        assertThat(run.status()).isZero();
        assertThat(run.lines()).containsExactly(THREE + "\twin\t1", FIVE + "\tunknown\t-", placing + "\tunknown\t-");
        assertThat(run.err()).contains("sanwu solve chengsan 5v3", "of memory", "of disk");
        assertThat(Cli.run(home, "tables", "chengsan", "--tsv").out())
                .isEqualTo(
                        ROW + home.resolve("tables/chengsan/3v3.swt").toFile().length() + "\n");
        assertThat(Cli.run(home, "probe", FIVE, "--solve").out())
                .contains("White wins in 1 move (1 ply)", "Best line: ");
    }

    @Test
    void outcomesAreSolvedListedVerifiedAndMended() throws IOException {
        String[] solve = {"outcomes", "chengsan", "--stones", "6", "--tsv"};
        String row = "chengsan\t3v3\t1177540\t979848\t534532\n";
        assertThat(Cli.run(home, solve)).extracting(Cli::status, Cli::out).containsExactly(0, row);
        assertThat(Cli.run(home, "tables", "chengsan").out()).contains("for 1 of 100 tables");
        assertThat(Cli.run(home, "tables", "chengsan", "--tsv").out()).isEmpty();
        assertThat(Cli.run(home, "verify", "chengsan", "3v3", "--sample", "999", "--tsv")
                        .out())
                .isEqualTo("outcomes-6\tok\n");

        Path file = home.resolve("tables/chengsan/6.swo");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 9_000));
        Cli damaged = Cli.run(home, "verify", "chengsan");
        assertThat(damaged.status()).isEqualTo(1);
        assertThat(damaged.out()).contains("6 stones is damaged", "sanwu outcomes chengsan --stones 6");
        assertThat(Cli.run(home, solve).out()).isEqualTo(row);

        Cli bans = Cli.run(home, "outcomes", "wufu");
        assertThat(bans.status()).isEqualTo(2);
        assertThat(bans.err()).contains("wufu,reform-ban=0");
    }

    @Test
    void aDamagedTableFailsUntilItIsSolvedAgain() throws IOException {
        assertThat(Cli.run(home, "solve", "chengsan", "3v3", "--tsv").out()).startsWith(ROW);
        assertThat(Cli.run(home, "verify", "chengsan", "--tsv"))
                .extracting(Cli::status, Cli::out)
                .containsExactly(0, "3v3\tok\n");
        Path file = home.resolve("tables/chengsan/3v3.swt");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 9_000));
        for (Cli run : List.of(
                Cli.run(home, "probe", THREE),
                Cli.run(home, "tables", "chengsan"),
                Cli.run(home, "verify", "chengsan", "3v3", "--sample", "10", "--tsv"))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.out() + run.err()).contains("3v3 is damaged", "sanwu solve chengsan 3v3");
        }
        assertThat(Cli.run(home, "solve", "chengsan", "3v3", "--tsv").out()).startsWith(ROW);
    }

    @Test
    void anUnusableTemporaryFolderGivesNoStackTrace() throws Exception {
        Process run = Cli.process(
                        List.of("-Djava.io.tmpdir=" + home.resolve("absent")), home, "solve", "chengsan", "3v3")
                .redirectErrorStream(true)
                .start();
        assertThat(new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("Sanwu met an error", "zstd")
                .doesNotContain("\tat ");
        assertThat(run.waitFor()).isEqualTo(1);
    }

    @Test
    void withoutItsModuleSparkSaysHowToGetIt() {
        Cli run = Cli.run(home, "solve", "wufu", "3v3", "--spark", "local[1]");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("mvn -Pspark");
        assertThat(home.resolve("tables")).doesNotExist();
    }

    @Test
    void tooLittleHeapIsRefusedBeforeAnyWork() throws Exception {
        Process process = Cli.process(List.of("-Xmx256m"), home, "solve", "chengsan", "all")
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .containsPattern("needs .* GiB of memory.*Solve \\dv\\d instead")
                .hasLineCount(1);
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(home.resolve("tables")).doesNotExist();
    }

    @Test
    @Tag("slow")
    void aSolveFitsTheLeastHeapThatItAsksFor() throws Exception {
        for (String table : List.of("chengsan 6v5", "wufu 5v5", "morris 6v4")) {
            String[] words = table.split(" ", -1);
            Rules rules = Notation.rules(words[0]);
            long bytes = new Solver(TableStore.open(home.resolve("none")))
                    .leastMemory(rules, Material.parse(rules, words[1]));
            assertThat(quiet(Cli.process(
                                    List.of("-XX:+UseG1GC", "-Xmx" + ((bytes >> 20) + 2) + "m"),
                                    home,
                                    "solve",
                                    words[0],
                                    words[1]))
                            .waitFor())
                    .as(table)
                    .isZero();
        }
    }

    @Test
    @Tag("slow")
    void aKilledSolveGoesOnAndTwoAtOnceDoNoHarm() throws Exception {
        Path tables = home.resolve("tables/chengsan");
        Process killed = quiet(Cli.process(List.of(), home, "solve", "chengsan", "5v5"));
        while (!Files.exists(tables.resolve("4v4.swt")) && killed.isAlive()) Thread.sleep(10);
        killed.destroyForcibly().waitFor();
        FileTime finished = Files.getLastModifiedTime(tables.resolve("4v4.swt"));
        Path leftOver = Files.write(tables.resolve("5v5.swt.1" + AtomicFile.PARTIAL), new byte[9]);

        List<Process> both = List.of(
                quiet(Cli.process(List.of(), home, "solve", "chengsan", "5v5")),
                quiet(Cli.process(List.of(), home, "solve", "chengsan", "5v5")));
        for (Process process : both) assertThat(process.waitFor()).isZero();
        assertThat(Files.getLastModifiedTime(tables.resolve("4v4.swt"))).isEqualTo(finished);
        assertThat(leftOver).doesNotExist();
        assertThat(Cli.run(home, "verify", "chengsan", "--sample", "100000", "--tsv")
                        .lines())
                .hasSize(9)
                .allMatch(line -> line.endsWith("\tok"));
    }

    private static Process quiet(ProcessBuilder builder) throws IOException {
        return builder.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
