package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    void sanmillGetsOneGameAtATimeAndNoSignOfPlayOk() throws IOException {
        String games = file("two.txt", "[Site \"PlayOK\"]\n1. 5 13 *\n[Site \"Club\"]\n1. 1 2 *");
        Cli joined = run("convert", games, "--rules", "morris", "--sanmill");
        assertThat(joined.status()).isEqualTo(2);
        assertThat(joined.out()).isEmpty();
        assertThat(joined.err()).contains("2 games", "--game");
        assertThat(run("convert", games, "--rules", "morris", "--sanmill", "--game", "1")
                        .out())
                .contains("1. d6 e4 *")
                .doesNotContain("PlayOK", "a7");
        assertThat(run("convert", games, "--rules", "morris", "--sanmill", "--game", "2")
                        .out())
                .contains("[Site \"Club\"]");
        assertThat(run("convert", games, "--rules", "morris", "--game", "3").status())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252, Die größte Chance, true",
        "Big5, 先手佔據中點, true",
        "windows-1251, Хороший ход, true",
        "GB18030, 白方先走, true",
        "GB18030, 谢谢, false"
    })
    void theEncodingAssumedIsNamedAndAnotherCanBeChosen(String encoding, String words, boolean warns)
            throws IOException {
        String record = "[Rules \"morris\"]\n\n1. d2 {" + words + "}\n1... d6 *\n";
        String file =
                Files.write(temp.resolve("old.pgn"), record.getBytes(encoding)).toString();
        if (warns)
            assertThat(run("convert", file).err())
                    .containsPattern("read as (GB18030|windows-1252)")
                    .contains("--encoding");
        assertThat(run("convert", file, "--encoding", encoding)).isEqualTo(new Cli(0, record, ""));
    }

    @Test
    void everyCommandThatReadsARecordTakesAnEncoding() throws IOException {
        String file = file("a.pgn", LESSON);
        String out = temp.resolve("out.pgn").toString();
        for (Cli refused : List.of(
                run("convert", file, "--encoding=ANSI"),
                run("import", file, "--encoding=ANSI"),
                run("check", file, "--encoding=ANSI"),
                run("export", file, "-o", out, "--encoding=ANSI"))) {
            assertThat(refused.status()).isEqualTo(2);
            assertThat(refused.err()).contains("no encoding called “ANSI”");
        }
        assertThat(run("convert", file("marked.pgn", "\uFEFF" + LESSON), "--encoding", "Big5")
                        .out())
                .isEqualTo(LESSON);
        assertThat(run("convert", file, "--encoding", "ASCII").err()).contains("not valid US-ASCII");
    }

    @Test
    void exportKeepsStudiesApartAndNeverWritesOverItsInput() throws IOException {
        String text = "[Rules \"morris\"]\n\n*\n\n" + LESSON + "\n[StudyName \"\"]\n[Rules \"wufu\"]\n\n*\n";
        String file = file("studies.pgn", text);
        assertThat(run("export", file, "-o", temp.resolve("out.pgn").toString()).status())
                .isZero();
        assertThat(temp.resolve("out.pgn")).content(StandardCharsets.UTF_8).isEqualTo(text);
        Cli onto = run(
                "export", file, "-o", temp.resolve(".").resolve("studies.pgn").toString());
        assertThat(onto.status()).isEqualTo(2);
        assertThat(onto.err()).contains("would be overwritten");
    }

    @Test
    void rowsHoldNoControlCharacters() throws IOException {
        String file = file("a.pgn", "[StudyName \"a&#27;[2Jb&#9;c&#133;d&#8232;e&#0;f\"] [Rules \"wufu\"] *");
        assertThat(run("import", file, "--tsv").out()).isEqualTo("1\ta [2Jb c d e f\t1\n");
    }

    @Test
    void aPuzzlePackIsAStudyAndWhatCanBeProvedIsASet() throws IOException {
        String pack = file("club.sanmill_puzzles", """
                {"puzzles": [
                  {"title": "Close", "initialPosition": "*@*@*@**/*****O**/O*O****O w m p 4 0 3 0 0 0 1"},
                  {"title": "Open", "initialPosition": "********/********/******** w p p 0 12 0 12 0 0 1"}]}
                """);
        Cli.withSharedTables(temp.resolve("home"));
        Cli imported = run("import", pack, "--rules", "chengsan");
        assertThat(imported.out())
                .isEqualTo("Added study 1, “club”, with 2 chapters.\nAdded the puzzle set “club”, with 1 puzzle.\n");
        assertThat(imported.err()).contains("1 of the pack’s 2 puzzles");
        assertThat(imported.status()).isZero();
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
        assertThat(imported.err().lines().filter(line -> !line.contains("% done")))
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
        assertThat(run("restore", backup).out()).contains("no study was missing");
        assertThat(run("studies", "--tsv").lines()).containsExactly("1\t成三 lesson\t2", "2\tlater\t1");
        assertThat(run("restore").status()).isEqualTo(2);
        assertThat(run("restore", "--automatic").out()).contains("nothing was rolled back", "--roll-back");

        Cli refused = Cli.run(temp.resolve("empty"), "backup", backup);
        assertThat(refused.err()).contains("holds 2 studies that the data folder lacks", "--replace");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(Cli.run(temp.resolve("empty"), "backup", backup, "--replace").status())
                .isZero();
    }
}
