package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.endgames.outcomes.solver.OutcomeSolver;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.work.Monitor;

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
    void aCountIsSplitByAField() {
        assertThat(search("chengsan", "table:3v3 depth:<3 OR table:3v3 result:draw", "--group-by", "depth", "--tsv")
                        .lines())
                .hasSize(3)
                .last()
                .isEqualTo("-\t0\t61779\t0");
        assertThat(search("chengsan", "table:3v3", "--group-by", "table", "--tsv")
                        .out())
                .isEqualTo("3v3\t74146\t61779\t33701\n");
        assertThat(search("chengsan", "*", "--group-by", "threats").err()).contains("Did you mean own.threats?");
        assertThat(search("chengsan", "*", "--group-by", "depth", "--map").status())
                .isEqualTo(2);
    }

    @Tag("slow")
    @Test
    void aResultWithoutALengthSaysSoAndKeepsOutOfRowsUnlessAskedFor() {
        Cli.run(home, "search", "chengsan", "table:3v3", "--count");
        try (TableStore store = TableStore.open(home.resolve("tables"))) {
            new OutcomeSolver(store).solve(Game.CHENGSAN.rules(), 8, Monitor.NONE);
        }
        String query = "table:3v5 result:loss own.patterns:1";
        assertThat(Cli.run(home, "search", "chengsan", query).out()).contains("3v5  Black wins (length not known)");
        Cli rows = Cli.run(home, "search", "chengsan", query, "--tsv");
        assertThat(rows.status()).isEqualTo(1);
        assertThat(rows.out()).isEmpty();
        assertThat(rows.err()).contains("--without-lengths");
        assertThat(Cli.run(home, "search", "chengsan", query, "--tsv", "--without-lengths")
                        .lines())
                .hasSize(50)
                .allMatch(row -> row.endsWith(" w move 0 0\tloss\t-"));
        Cli deep = Cli.run(home, "search", "chengsan", "own.stones:3 enemy.stones:(3 OR >4) depth:24", "--count");
        assertThat(deep.err()).contains("Searched 3v3.", "needs lengths, which are not solved for 3v5.");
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
