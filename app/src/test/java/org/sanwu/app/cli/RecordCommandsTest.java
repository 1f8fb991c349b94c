package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordCommandsTest {
    private static final String LESSON = """
            [StudyName "成三 lesson"]
            [StudyTags "mills"]
            [Rules "wufu"]

            1. c3 {centre}
              (1. a1)
            *

            [StudyName "成三 lesson"]
            [Rules "morris"]

            1. a7 d6 *
            """;

    @TempDir
    Path temp;

    private String file(String name, String text) throws IOException {
        return Files.writeString(temp.resolve(name), text).toString();
    }

    private Cli run(String... args) {
        return Cli.run(temp.resolve("home"), args);
    }

    @Test
    void convertPrintsOurPgnOrTheLastPositionsWithoutADataFolder() throws IOException {
        String lesson = file("a.pgn", LESSON);
        assertThat(run("convert", lesson)).isEqualTo(new Cli(0, LESSON, ""));
        assertThat(run("convert", lesson, "--final", "--tsv").lines())
                .containsExactly(
                        "wufu ...../...../..W../...../..... b place 12 12",
                        "morris W../.B./.../....../.../.../... w place 8 8");
        assertThat(temp.resolve("home")).doesNotExist();
    }

    @Test
    void convertWritesForSanmillWhereItCan() throws IOException {
        assertThat(Cli.pipe("1. a7 d6", temp, "convert", "-", "--rules", "morris", "--sanmill", "--final")
                        .out())
                .isEqualTo("********/@*******/*******O w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 1 ids:nodes\n");
        Cli refused = run("convert", file("a.pgn", LESSON), "--sanmill");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).startsWith("Sanmill has no name for the rules wufu.");
    }

    @Test
    void severalFittingRulesAreAQuestionAndNothingComesIn() throws IOException {
        String moves = file("moves.txt", "1. a7 d6");
        for (String command : List.of("convert", "import")) {
            Cli asked = run(command, moves);
            assertThat(asked.status()).isEqualTo(2);
            assertThat(asked.out()).isEmpty();
            assertThat(asked.err()).contains("moves.txt:1:1", "chengsan, morris", "--rules");
        }
        assertThat(run("import", moves, "--rules", "morris").out())
                .isEqualTo("Added study 1, “moves”, with 1 chapter.\n");
    }

    @Test
    void importingAgainSaysWhatIsThereAndCanSkipIt() throws IOException {
        String first = "[StudyName \"a\"] [Rules \"wufu\"] 1. c3 {mine} *\n";
        run("import", file("part.pgn", first));
        String whole = file("whole.pgn", first + first.replace("\"a\"", "\"b\""));
        Cli skipping = run("import", whole, "--skip-existing", "--tsv");
        assertThat(skipping.lines()).containsExactly("2\tb\t1");
        assertThat(skipping.err()).contains("already has this study: “a” (study 1)");

        Cli again = run("import", whole, "--tsv");
        assertThat(again.lines()).containsExactly("3\ta\t1", "4\tb\t1");
        assertThat(again.err()).contains("2 of these studies", "--skip-existing");
        assertThat(run("import", file("edited.pgn", first.replace("mine", "yours")), "--skip-existing", "--tsv"))
                .isEqualTo(new Cli(0, "5\ta\t1\n", ""));
    }

    @Test
    void importNamesWhatItCannotReadAndTakesTheRest() throws IOException {
        String mixed = file("mixed.pgn", "[Rules \"morris\"]\n1. a7 a7 *\n[Rules \"morris\"]\n1. a1 *");
        Cli imported = run("import", "missing.pgn", mixed, file("a.pgn", LESSON), "--tsv");
        assertThat(imported.status()).isEqualTo(2);
        assertThat(imported.lines()).containsExactly("1\tmixed\t1", "2\t成三 lesson\t2");
        assertThat(imported.err().lines())
                .hasSize(2)
                .anyMatch(line -> line.startsWith(mixed + ":2:7: “a7” at move 1: "));
        assertThat(run("studies", "--tsv").out()).isEqualTo(imported.out());
        assertThat(run("studies", "MILLS").out()).isEqualTo("""
                id  title        tags   chapters
                2   成三 lesson  mills         2
                """);
    }

    @Test
    void importProvesAPuzzleSetAndKeepsItOutOfTheStudies() throws IOException {
        String puzzle = "[Position \"chengsan WW./B../.../.....W/.../.B./B.. %s move 0 0\"] [Goal \"win in 1\"] %s *\n";
        Cli.withSharedTables(temp.resolve("home"));
        Cli imported = run(
                "import", file("set.pgn", puzzle.formatted("w", "1. g4-g7xa1") + puzzle.formatted("b", "1... a1-d1")));
        assertThat(imported.out()).isEqualTo("Added the puzzle set “set”, with 1 puzzle.\n");
        assertThat(imported.err()).contains("set.pgn: ");
        assertThat(imported.status()).isEqualTo(1);
        assertThat(run("studies", "--tsv").out()).isEmpty();
    }

    @Test
    void aDamagedDatabaseNamesItsCuresAndBothWork() throws IOException {
        String backup = temp.resolve("backup").toString();
        run("import", file("a.pgn", LESSON));
        run("import", file("later.pgn", "[Rules \"morris\"] 1. a1"));
        assertThat(run("backup", backup).status()).isZero();
        Files.writeString(temp.resolve("home/database/sanwu.mv.db"), "rubbish".repeat(5000));

        Cli failed = run("studies");
        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.err())
                .contains("is damaged", "sanwu restore --automatic")
                .hasLineCount(1);
        assertThat(run("restore", "--automatic").out()).contains("set-aside-1.mv.db", "is back in use");
        assertThat(run("restore", backup).out()).contains("1 study was missing");
        assertThat(run("studies", "--tsv").lines()).containsExactly("1\t成三 lesson\t2", "2\tlater\t1");
        assertThat(run("restore").status()).isEqualTo(2);
    }
}
