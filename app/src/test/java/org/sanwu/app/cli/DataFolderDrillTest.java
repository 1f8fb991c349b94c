package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real program meets a failing disk or a kill: it says what happened, and the library is as it was. */
@Tag("slow")
@Timeout(600)
@EnabledOnOs(OS.LINUX)
class DataFolderDrillTest {
    private static final String FIRST = "1\tfirst\t1";
    private static final int GAMES = 5000;

    @TempDir
    Path temp;

    private Path home;
    private String games;

    @BeforeEach
    void importOneStudy() throws IOException {
        home = temp.resolve("home");
        Cli.pipe("[StudyName \"first\"] [Rules \"wufu\"] 1. c3", home, "import", "-");
        games = Files.writeString(
                        temp.resolve("games.pgn"),
                        ("[Rules \"morris\"] 1. a1 {" + "word ".repeat(100) + "} *\n").repeat(GAMES))
                .toString();
    }

    private ProcessBuilder program(List<String> wrapper, String... args) {
        ProcessBuilder builder = Cli.process(
                List.of("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"), home, args);
        builder.command().addAll(0, wrapper);
        return builder.redirectErrorStream(true);
    }

    private static Cli finish(ProcessBuilder program) throws Exception {
        Process process = program.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Cli(process.waitFor(), "", output);
    }

    private List<String> studies() {
        return Cli.run(home, "studies", "--tsv").lines();
    }

    /** A limit on the size of files fails a write partway, as a full disk does, and needs no privilege. */
    private static List<String> filesUpTo(long bytes) {
        return List.of("sh", "-c", "ulimit -f " + bytes / 512 + " && exec \"$@\"", "sh");
    }

    @Test
    void aFullDisk() throws Exception {
        Cli full =
                finish(program(filesUpTo(Files.size(home.resolve("database/sanwu.mv.db")) + 200_000), "import", games));
        assertThat(full.err()).contains("is full").hasLineCount(1);
        assertThat(full.status()).isEqualTo(1);
        assertThat(studies()).containsExactly(FIRST);
        assertThat(Cli.run(home, "import", games).status()).isZero();
    }

    @Test
    void aDiskWithNoRoomAtAllCanStillBeRead() throws Exception {
        assertThat(finish(program(filesUpTo(0), "studies", "--tsv"))).isEqualTo(new Cli(0, "", FIRST + "\n"));
        // The database is larger than this limit, and the files of a backup are smaller.
        assertThat(finish(program(
                                filesUpTo(2048),
                                "backup",
                                temp.resolve("rescued").toString()))
                        .status())
                .isZero();
        assertThat(temp.resolve("rescued/studies/1-first.pgn")).exists();
    }

    @Test
    void aDiskTooFullForANewDatabase() throws Exception {
        home = temp.resolve("new");
        assertThat(finish(program(filesUpTo(9000), "studies")).err())
                .contains("is full")
                .hasLineCount(1);
        assertThat(Cli.run(home, "studies", "--tsv")).isEqualTo(new Cli(0, "", ""));
    }

    @Test
    void aReadOnlyFolder() throws Exception {
        // Root may write anywhere, unless it gives up the capability for that.
        boolean root = Files.getAttribute(home, "unix:uid").equals(0);
        assumeTrue(!root || Files.exists(Path.of("/usr/bin/setpriv")));
        List<String> asUser = root
                ? List.of("/usr/bin/setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
                : List.of();
        setWritable(false);
        try {
            Cli refused = finish(program(asUser, "import", games));
            assertThat(refused.err()).contains("is read-only").hasLineCount(1);
            assertThat(refused.status()).isEqualTo(1);
            assertThat(finish(program(asUser, "studies", "--tsv")).err().lines())
                    .containsExactly(FIRST);
            assertThat(finish(program(asUser, "backup", temp.resolve("rescued").toString()))
                            .status())
                    .isZero();
        } finally {
            setWritable(true);
        }
        assertThat(studies()).containsExactly(FIRST);
    }

    private void setWritable(boolean writable) throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            files.forEach(file ->
                    assertThat(file.toFile().setWritable(writable, writable)).isTrue());
        }
    }

    @Test
    void aKillDuringAnImport() throws Exception {
        Path file = home.resolve("database/sanwu.mv.db");
        long before = Files.size(file);
        Process process = program(List.of(), "import", games).start();
        try {
            // H2 spills a large transaction to the file long before it commits.
            while (process.isAlive() && Files.size(file) < before + 500_000) Thread.sleep(2);
            assertThat(process.isAlive()).isTrue();
        } finally {
            process.destroyForcibly().waitFor();
        }
        assertThat(studies()).isIn(List.of(FIRST), List.of(FIRST, "2\tgames\t" + GAMES));
        assertThat(Cli.run(home, "import", games).status()).isZero();
    }
}
