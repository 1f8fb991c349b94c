package org.sanwu.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.puzzles.puzzle.Theme;
import org.sanwu.puzzles.sets.BuiltIn;

class PuzzlesCommandTest {
    private static final String CASE = "chengsan WW./.../..B/.....W/B.B/W../... w move 0 0";
    private static final String FALSE_CLAIM = """
            [Rules "chengsan"]
            [Position "chengsan .../.../..W/....../..B/B.W/WB. b move 0 0"]
            [Goal "win in 2"]

            1... e3-e4 *
            """;

    @TempDir
    static Path home;

    @TempDir
    Path files;

    @BeforeAll
    static void useSharedTables() {
        Cli.withSharedTables(home);
    }

    private String file(String text) throws IOException {
        return Files.writeString(files.resolve("题 目.pgn"), text).toString();
    }

    @Test
    void eachMinedRowAgreesWithProbeAndItsSolutionCanBePlayed() {
        Cli mined = Cli.run(home, "puzzles", "mine", "wufu", "--count", "8", "--seed", "3", "--tsv");

        assertThat(mined.lines()).hasSize(8).allSatisfy(line -> {
            List<String> cells = List.of(line.split("\t", -1));
            assertThat(cells).hasSize(6);
            assertThat(Cli.run(home, "probe", cells.get(0), "--tsv").lines())
                    .containsExactly(String.join("\t", cells.subList(0, 3)));
            assertThat(Cli.pipe(cells.get(0) + "\t" + cells.get(3), home, "play", "-")
                            .status())
                    .isZero();
            assertThat(Theme.join(Theme.parseAll(cells.get(4)))).isNotEmpty().isEqualTo(cells.get(4));
            assertThat(cells.get(5)).containsOnlyDigits();
        });
    }

    @Test
    void minedPgnPassesTheCheckAndAFalseClaimIsRefuted() throws IOException {
        String pgn = Cli.run(home, "puzzles", "mine", "chengsan", "--count", "3", "--from", "self-play,tables")
                .out();
        assertThat(Cli.run(home, "check", file(pgn))).isEqualTo(new Cli(0, "Puzzles proved: 3 of 3.\n", ""));

        Cli checked = Cli.run(home, "check", file(pgn + "\n" + FALSE_CLAIM));
        assertThat(checked.status()).isEqualTo(1);
        assertThat(checked.out())
                .contains(
                        "Puzzle 4: The solution that is given fails. e3-e4 only draws",
                        "Refutation: 1... e3-e4 2.",
                        "3 of 4");
        assertThat(Cli.run(home, "check", file(FALSE_CLAIM), "--tsv").out()).contains("\tfalse-solution\te3-e4 ");
    }

    @Test
    void anUnreadableGameIsBadInputAndTheOthersAreStillChecked() throws IOException {
        Cli checked = Cli.run(home, "check", file("[Rules \"wufu\"]\n\n1. c3 c3 *\n\n" + FALSE_CLAIM), "--tsv");

        assertThat(checked.status()).isEqualTo(2);
        assertThat(checked.err()).contains("题 目.pgn:3:");
        assertThat(checked.out()).contains("\tfalse-solution\t");
    }

    @Test
    void aLessonsClaimIsCheckedToo() throws IOException {
        String lesson = "[Rules \"chengsan\"]\n[Position \"" + CASE + "\"]\n\n{[%claim win 3]} *\n";

        assertThat(Cli.run(home, "check", file(lesson), "--tsv")).isEqualTo(new Cli(1, CASE + "\tfalse-claim\t\n", ""));
        assertThat(Cli.run(home, "check", file(lesson.replace("win 3", "win 1")))
                        .status())
                .isZero();
    }

    @Test
    void aPositionGetsItsReport() {
        Cli sound = Cli.run(home, "check", CASE, "--tsv");
        assertThat(sound.status()).isZero();
        assertThat(sound.lines()).contains(CASE + "\tslower-win\tb2-d2", CASE + "\tspare-stone\tb2");
        assertThat(sound.lines().get(0)).startsWith(CASE + "\twin\tg4-g7x");

        Cli cooked = Cli.run(home, "check", CASE, "--goal", "win in 2");
        assertThat(cooked.status()).isEqualTo(1);
        assertThat(cooked.out()).contains("Shorter wins", "Unsound");

        Position shipped = BuiltIn.of(Game.WUFU).set().puzzles().get(0).position();
        Position turned = shipped.transform(shipped.board().symmetries().get(1));
        assertThat(Cli.run(home, "check", turned.toString()).out()).contains("Wu Fu Qi: endgames, puzzle 1");
    }

    @Test
    void aReportFitsAScreenAndStopsWhereTheStudyEnds() {
        String study = "chengsan .../.../..W/.BWB../W../B../... w move 0 0";
        Cli whole = Cli.run(home, "check", study, "--goal", "win");
        assertThat(whole.status()).isEqualTo(1);
        assertThat(whole.lines()).hasSizeLessThan(40).contains("Unique through move 1", "  Waste of time: 4");
        assertThat(whole.out()).contains("\n  1. e5-d5\n    1... b2-a1 2. d5-c5xa1, also c3-b2\n");

        Cli cut = Cli.run(home, "check", study, "--goal", "win", "--ends", "1");
        assertThat(cut.status()).isZero();
        assertThat(cut.lines()).contains("  After the study is over: 8").doesNotContain("Duals");
    }

    @Test
    void eachEarlierMoveLeadsToThePositionAndHasTheValueOfAProbe() {
        List<String> rows = Cli.run(home, "retro", CASE, "--tsv").lines();

        assertThat(rows).hasSizeGreaterThan(4);
        for (String line : rows.subList(0, 4)) {
            String[] cells = line.split("\t", -1);
            assertThat(Cli.run(home, "play", cells[0], cells[1], "--tsv").lines())
                    .containsExactly(CASE);
            assertThat(Cli.run(home, "probe", cells[0], "--tsv").lines())
                    .containsExactly(cells[0] + "\t" + cells[2] + "\t" + cells[3]);
        }
    }

    @Test
    void aTwinInAStudyIsFoundWithItsColoursSwapped() {
        Position start = Notation.position("morris WW./B../.../B....W/.../..B/... w move 0 0");
        try (DataFolder folder = DataFolder.open(home)) {
            StudyLibrary.of(folder).add(Study.of("Flights", Chapter.of("First", Pgn.readMoves(start, "g4-g1"))));
        }
        Setup twin = start.play(Notation.move(start.board(), "g4-g1")).setup().swapColours();

        assertThat(Cli.run(home, "check", twin.toString(), "--tsv").lines())
                .contains(twin + "\ttwin\tStudy “Flights”, First, 1. g4-g1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            puzzles                               | puzzles mine
            puzzles;mine;chess                    | chess
            puzzles;mine;wufu;--count;0           | --count
            puzzles;mine;wufu;--theme;fork        | quiet-move
            puzzles;mine;morris;--theme;square    | cannot occur
            puzzles;mine;wufu;--query;dept:3      | depth
            puzzles;mine;wufu;--from;moon         | moon
            check;no such file.pgn                | no such file.pgn
            check;wufu ...../..... w move 0 0     | ...../.....
            check;wufu;--goal;mate                | win in 3
            check;wufu;--ends;0                   | --ends
            puzzles;mine;wufu;--level;moon        | moon
            """)
    void badInputIsNamed(String arguments, String words) {
        Cli refused = Cli.run(home, arguments.split(";", -1));

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains(words);
    }
}
