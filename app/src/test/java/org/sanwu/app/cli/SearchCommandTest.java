package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchCommandTest {
    @TempDir
    Path home;

    private Cli search(String... arguments) {
        return Cli.run(
                Cli.withSharedTables(home),
                Stream.concat(Stream.of("search"), Stream.of(arguments)).toArray(String[]::new));
    }

    @Test
    void aCountStandsAloneOnStandardOutput() {
        Cli plain = search("chengsan", "table:3v3 result:draw", "--count");
        assertThat(plain.out()).isEqualTo("61779\n");
        assertThat(plain.err()).contains("Searched 3v3");
        assertThat(search("--tsv", "chengsan", "-result:draw table:3v3", "--count")
                        .out())
                .isEqualTo("107847\n");
    }

    @Test
    void rowsAreThoseOfProbeDeepestFirst() {
        Cli found = search("chengsan,stones=9", "table:3v3", "--tsv");
        assertThat(found.lines()).hasSize(50);
        assertThat(found.lines().get(0)).startsWith("chengsan,stones=9 ").endsWith(" w move 0 0\tloss\t24");
        String positions = found.out().replaceAll("\t.*", "");
        assertThat(Cli.pipe(positions, home, "probe", "-", "--tsv").out()).isEqualTo(found.out());
    }

    @Test
    void anEmptyFolderSolvesWhatTheQueryNeeds() {
        Cli found = Cli.run(home, "search", "morris", "table:3v3 result:win", "--limit", "1", "--boards");
        assertThat(found.status()).isZero();
        assertThat(found.out()).contains("White wins in 13 moves (25 plies)", "a   b   c");
    }

    @Test
    void namingAnUnsolvedTableFailsWithNoCount() {
        Cli refused = search("chengsan", "table:3v3 OR table:9v8", "--count", "--tsv");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains("sanwu solve chengsan 9v8");
    }

    @Test
    void badInputIsNamed() {
        Cli refused = search("chengsan", "result:win dpeth:3");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err())
                .isEqualTo("Unknown field “dpeth” at column 12. Did you mean depth?\nresult:win »dpeth:3\n");
        assertThat(search("chengsan", "*", "--limit", "-1").status()).isEqualTo(2);
        assertThat(search("chengsan", "*", "--cuont").err()).contains("--cuont");
    }
}
