package org.sanwu.analysis.studies.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.RandomStudies;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;

class RecordsTest {
    private static final String EMPTY_FIELDS = " 0 0 -1 -1 -1 -1 0 0 1 ids:nodes";

    static Reading read(String text, String rules) {
        return Records.read("f", text, rules == null ? null : Notation.rules(rules), Monitor.NONE);
    }

    static List<String> ends(Reading reading) {
        return reading.study().stream()
                .flatMap(study -> study.chapters().stream())
                .map(chapter -> chapter.top().end().position().toString())
                .toList();
    }

    static List<String> lines(Reading reading) {
        return reading.study().stream()
                .flatMap(study -> study.chapters().stream())
                .map(chapter -> chapter.top().end().path().toString())
                .toList();
    }

    static List<String> problems(Reading reading) {
        return reading.problems().stream()
                .map(p -> p.line() + ":" + p.column() + " " + p.fault())
                .toList();
    }

    @Test
    void readsASanmillFileWithNotesInsideATurn() {
        Reading reading = read("""
                [Event "Sanmill-Game"]\r
                [White "Human"]\r
                [Black "AI"]\r
                [Variant "TWELVE_MENS_MORRIS"]\r
                [PlyCount "7"]\r

                 1.    a1    d7
                 2.    b2    d6
                 3.    c3!{diagonal}xd6 (3. c3/xd7) 3... d5 1-0""", null);
        Chapter chapter = whole(reading).chapters().get(0);
        assertThat(reading.problems()).isEmpty();
        assertThat(Pgn.write(chapter)).isEqualTo("""
                [ChapterName "Human – AI"]
                [Rules "morris,diagonals=on,stones=12"]
                [Event "Sanmill-Game"]
                [White "Human"]
                [Black "AI"]
                [Result "1-0"]

                1. a1 d7 2. b2 d6 3. c3xd6! {diagonal}
                  (3. c3xd7)
                3... d5 1-0
                """);
    }

    @Test
    void sanmillsChengSanQiIsNotOurDefaultAndOthersAreRefusedByName() {
        assertThat(whole(read("[Variant \"Cheng San Qi\"] 1. a1", null))
                        .chapters()
                        .get(0)
                        .rules())
                .hasToString("chengsan,diagonals=off,first-slide=first,stones=9");
        assertThat(problems(read("[Variant \"Mul-Mulan\"] 1. a1", null)))
                .containsExactly("1:1 VARIANT_UNSUPPORTED[Mul-Mulan]");
        assertThat(lines(read("[Variant \"Da San Qi\"] 1. a1", "chengsan"))).containsExactly("a1");
    }

    @Test
    void aRecordsOwnRulesAreKeptWithAWarning() {
        Reading reading = read("[Rules \"wufu\"] 1. a1", "morris");
        assertThat(problems(reading)).containsExactly("1:1 OWN_RULES_KEPT[wufu, morris]");
        assertThat(ends(reading).get(0)).startsWith("wufu");
    }

    @Test
    void readsPlayOkNumbersWrappedAnywhere() {
        Reading reading = read("[Site \"PlayOK\"]\n\n1. 1 22 2.\n2 23 3. 3x22\n10 1-0\nTXT", "morris");
        assertThat(lines(reading)).containsExactly("a7 a1 d7 d1 g7xa1 a4");
        assertThat(reading.isComplete()).isTrue();
        assertThat(lines(read("1. 1 22 2. 2 23 3. 3 x22", "morris"))).containsExactly("a7 a1 d7 d1 g7xa1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0 1",
                "0 0 0 1",
                "0 0 0 0 0 0 0 1",
                "0 0 0 0 0 0 18446744073709551615 0 1",
                "0 0 -1 -1 -1 -1 0 0 1 ids:nodes s:1 c:w-1-3.5|b-0-"
            })
    void readsEveryFenLayout(String rest) {
        assertThat(ends(read("O******@/**X*****/***O*@** b p p 2 9 2 10 " + rest, "chengsan")))
                .containsExactly("chengsan .../.../BW./....x./.../.../B.W b place 9 10");
    }

    @Test
    void aFenThatOwesATakeStartsOneMoveEarlier() {
        String fen = "[FEN \"********/@@******/OO*****O w p r 3 6 2 7 1 0 0 0 0 0 0 0 3\"]";
        Reading reading = read(fen + " 1. xd6 (1. xf6) a1", "morris");
        assertThat(problems(reading)).containsExactly("1:1 FEN_STEPPED_BACK[a7]");
        assertThat(ends(reading)).containsExactly("morris WWW/..B/.../....../.../.../B.. w place 6 6");
        assertThat(problems(read(fen.replace("7 1 0", "7 2 0"), "morris"))).containsExactly("1:1 FEN_TAKES_OWED[]");
        assertThat(lines(read("@@@@****/********/OO***O*O w m r 4 0 4 0 1 0 0 1\nxd5", "morris")))
                .containsExactly("a4-a7xd5");
    }

    @Test
    void aListOfPositionsBecomesChaptersAndABadLineIsNamed() {
        Reading reading = read(
                "# two\n*O*O*O**/@*@*@***/******** w m p 3 0 3 0" + EMPTY_FIELDS + "\n\n********/******** w\n"
                        + "wufu ...../...../...../...../..... w place 13 12\n",
                "morris");
        assertThat(ends(reading)).hasSize(2);
        assertThat(problems(reading)).containsExactly("4:1 FEN_FIELDS[2]", "5:1 OWN_RULES_KEPT[wufu, morris]");
    }

    @Test
    void oneFitIsUsedAndReportedAndSeveralAreAQuestion() {
        assertThat(problems(read("1. a2 b3", null))).containsExactly("1:1 RULES_FOUND[wufu, 1]");
        Reading unsure = read("1. a7 d6", null);
        assertThat(unsure.question()).map(Rules::toString).containsExactly("chengsan", "morris");
        assertThat(unsure.studies()).isEmpty();
        assertThat(unsure.isComplete()).isFalse();
        assertThat(problems(read("1. a1 d1 *\n1. a2 *", null))).containsExactly("1:1 RULES_FOUND[wufu, 2]");
        assertThat(problems(read("1. a2 b3 2. a2", null)))
                .containsExactly("1:13 NO_RULES_FIT[wufu, ILLEGAL_MOVE[a2, 2, OCCUPIED[a2]]]");
    }

    @Test
    void onlyALastMoveMayLackItsTake() {
        Reading reading = read("1. a7 a1 2. d7 d1 3. g7 {mill}", "morris");
        assertThat(problems(reading)).containsExactly("1:22 TAKE_MISSING_AT_END[g7, 3]");
        assertThat(Pgn.write(whole(reading))).endsWith("2. d7 d1 {mill}\n*\n");
        assertThat(read("1. a7 a1 2. d7 d1 3. g7 g1", "morris").isComplete()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1. a7 zz9 *|4:7 UNKNOWN_WORD[zz9]",
                "1. a7 {open|4:7 UNCLOSED_COMMENT[]",
                "1. a7 (1. d7 *|4:7 UNCLOSED_VARIATION[]",
                "1. a7) *|4:6 UNOPENED_VARIATION[]",
                "(1. a7) *|4:1 VARIATION_WITHOUT_MOVE[]",
                "[Site nowhere]|4:1 BAD_TAG[[Site nowhere]]",
                "1. a7 d4 *|4:7 ILLEGAL_MOVE[d4, 1, UNKNOWN_POINT[d4]]"
            })
    void aBadGameIsNamedAndItsNeighboursComeIn(String moves, String problem) {
        Reading reading =
                read("[Event \"1\"]\n1. a1 *\n[Event \"2\"]\n" + moves + "\n\n[Event \"3\"]\n1. g1 *", "morris");
        assertThat(problems(reading)).containsExactly(problem);
        assertThat(lines(reading)).containsExactly("a1", "g1");
    }

    @Test
    void bareGamesEndWhereTheNumbersStartAgain() {
        assertThat(lines(read("Game one\n1. a1 d1\n2. g1\n\nGame two\n1. a7 d7\n2. g7", "morris")))
                .containsExactly("a1 d1 g1", "a7 d7 g7");
        assertThat(lines(read("1. a1 d1\n1. a7 1... d7", "morris"))).containsExactly("a1 d1", "a7 d7");
    }

    @Test
    void aSlipInTheFirstLineIsNotTakenForATitle() {
        assertThat(problems(read("1. aa1 d1\n2. g1 a7", "morris"))).containsExactly("1:4 UNKNOWN_WORD[aa1]");
        assertThat(problems(read("Dear reader,\nno moves here.", "morris"))).containsExactly("1:1 NO_GAME[]");
    }

    @Test
    void aNewStudyNameStartsAStudy() {
        Reading reading = read("1. a1 *\n[StudyName \"A\"] 1. d1 *\n1. g1 *\n[StudyName \"B\"] 1. a7 *", "morris");
        assertThat(reading.titledAfter(Path.of("club.v2.pgn")).studies())
                .map(study -> study.title() + study.chapters().size())
                .containsExactly("club.v21", "A2", "B1");
    }

    @Test
    void limitsAreRefusedByName(@TempDir Path directory) throws IOException {
        assertThat(read("a1" + " (d1".repeat(1000) + ")".repeat(1000), "morris").isComplete())
                .isTrue();
        assertThat(problems(read("a1" + " (d1".repeat(1001) + ")".repeat(1001), "morris")))
                .containsExactly("1:4004 TOO_DEEP[1000]");
        Path huge = directory.resolve("huge.pgn");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(100_000_001);
        }
        assertThatThrownBy(() -> RecordFile.read(huge)).hasMessageContaining("TOO_LARGE");
    }

    @Test
    @Tag("slow")
    void tooManyGamesOrMovesAreRefusedByName() {
        assertThatThrownBy(() -> read("a1 * ".repeat(100_001), "morris")).hasMessageContaining("TOO_MANY_GAMES");
        assertThatThrownBy(() -> read(("a1 ".repeat(1000) + "*\n").repeat(5001), "morris"))
                .hasMessageContaining("TOO_MANY_ITEMS");
    }

    @Test
    void whatIsWrittenForSanmillReadsBack() {
        RandomStudies random = new RandomStudies(new Random(4));
        int written = 0;
        for (int i = 0; i < 100; i++) {
            Chapter chapter = random.chapter(30);
            if (Sanmill.hasFen(chapter.rules())) {
                assertThat(ends(read(
                                Sanmill.fen(chapter.start()), chapter.rules().toString())))
                        .containsExactly(chapter.start().toString());
            }
            if (Sanmill.hasPgn(chapter.rules())) {
                assertThat(whole(read(Sanmill.pgn(chapter), null))
                                .chapters()
                                .get(0)
                                .root())
                        .isEqualTo(chapter.root());
                written++;
            } else {
                assertThatThrownBy(() -> Sanmill.pgn(chapter)).hasMessageContaining("NO_SANMILL_VARIANT");
            }
        }
        assertThat(written).isGreaterThan(20);
        assertThat(Sanmill.fen(Game.MORRIS.rules().start()))
                .isEqualTo("********/********/******** w p p 0 9 0 9" + EMPTY_FIELDS);
    }

    /** All games as one study, none of which may have been refused. */
    static Study whole(Reading reading) {
        assertThat(reading.problems()).noneMatch(Problem::refused);
        return reading.study().orElseThrow();
    }
}
