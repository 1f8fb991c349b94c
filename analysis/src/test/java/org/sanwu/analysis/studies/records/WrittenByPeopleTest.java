package org.sanwu.analysis.studies.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.analysis.studies.records.RecordsTest.lines;
import static org.sanwu.analysis.studies.records.RecordsTest.problems;
import static org.sanwu.analysis.studies.records.RecordsTest.whole;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Glyph;

/** Games as they stand in messages and club files: each is read as it was meant, or the doubt is reported. */
class WrittenByPeopleTest {
    private static final String TAG = "[Event \"Club\"]\n";
    private static final String GAME = "d2 d6 f4 b4";

    private static Reading read(String text) {
        return RecordsTest.read(text.replace('¶', '\n'), "morris");
    }

    private static Chapter only(String text) {
        Reading reading = read(text);
        assertThat(reading.problems()).isEmpty();
        assertThat(whole(reading).chapters()).hasSize(1);
        return whole(reading).chapters().get(0);
    }

    private static List<String> reasons(Reading reading) {
        return reading.problems().stream()
                .map(problem -> problem.fault().reason().toString())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1. d2 d6 2. f4 (2. f4 b4 3. f2) 2... b6 3. b4|1. d2 d6 2. f4 b6 (2... b4 3. f2) 3. b4",
                "1. d2 (1. d2 d6 2. f4) d6 2. b4|1. d2 d6 2. b4 (2. f4)",
                "1. d2 (1. d2 a1) (1. d2 a4) d6 (1... a7)|1. d2 d6 (1... a1) (1... a4) (1... a7)",
                "1. d2 (1. d2 a1) (1. d2 d6) d6|1. d2 d6 (1... a1)",
                "1. d2 (1. a1 (1. a1 a4) a7) d6|1. d2 (1. a1 a7 (1... a4)) 1... d6"
            })
    void aVariationThatRepeatsAMoveStaysAVariation(String moves, String meant) {
        assertThat(Pgn.writeMoves(only(moves).root()).replaceAll("\\s+", " ")).isEqualTo(meant);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0. d2 d6 1. f4 b4 *",
                "1. d2 1. d6 2. f4 (2. a1) 2. b4",
                "1. d2 2. d6 (2. a1 3. a4) 3. f4 4. b4",
                "1. d2 d6 f4 2… b4 (2. ... a1 3. a4)",
                "d2 d6¶¶f4 b4",
                "0. d2 0... d6 1. f4 1... b4",
                "0、d2¶1、d6¶2、f4¶3、b4",
                "1. d2 d6 2. **f4** b4",
                "1. *d2* _d6_ 2. `f4` ***b4***",
                "**1. d2 d6**¶**2.** f4 *b4*",
                "1. d2* d6 2. f4 b4*",
                "* 1. d2 d6¶* 2. f4 b4",
                "- d2 d6¶- f4 b4",
                "> 1. d2 d6¶>¶> > 2. f4 b4",
                "```1. d2 d6 2. f4 b4```",
                "| 1 | d2 | d6 |¶| 2 | f4 | b4 |",
                "1、d2 d6；2、f4 b4；",
                "d2; d6; f4 {why}; b4 ; a fine game",
                "\u200E1. d2 d6\u200F 2. f4 b4\u202C",
                "\uFEFF1.\td2\u00A0d6\u200B2.\tf4 b4\u00AD",
                "\u2066d\u200D2\u2069 d6 f4 b4",
                TAG + "1. d2 d6 2. f4 b4 ; f2!?¶*",
                TAG + "; a1¶[Site \"Here\"] ; a4¶1. d2 d6 2. f4 b4",
                "1. d2‼ d6⁉\uFE0F 2. f4 b4 1-0¶¶{Too soon.}",
                TAG + "1. d2 d6 ; a1¶2. f4 b4 * ; a4",
                TAG + "1、d2 d6；2、f4 b4"
            })
    void numbersEmphasisAndInvisibleMarksChangeNothing(String text) {
        assertThat(only(text).top().end().path()).hasToString(GAME);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "¶¶I had White in this one. Where did I go wrong?",
                "¶Thanks!",
                "¶¶Why b4?",
                " 1-0¶¶*",
                "¶¶b4 was my mistake, I think.¶¶Ann",
                "¶Was f2 better than that?",
                "¶¶我执白，请问 f4 错在哪里？",
                "¶```",
                "¶```¶What about f2 there?",
                "¶-- ¶Sent from my phone",
                "¶=====",
                "¶👍",
                " 1-0¶¶b4 looks very slow",
                "¶¶1. Why did I lose?¶2. What next?",
                "¶(played last week)",
                "¶¶https://example.org/a1/b2"
            })
    void textAfterTheMovesIsReportedAndLeftOut(String after) {
        for (String before : List.of("", TAG)) {
            Reading reading = read(before + "1. d2 d6¶2. f4 b4" + after);
            assertThat(lines(reading)).containsExactly(GAME);
            assertThat(reasons(reading)).containsExactly("TEXT_SKIPPED");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "```pgn¶1. d2 d6 2. f4 b4¶```|d2 d6 f4 b4|TEXT_SKIPPED TEXT_SKIPPED",
                "1. d2 d6¶Now the other crossings.¶2. f4 b4|d2 d6 f4 b4|TEXT_SKIPPED",
                "d2 d6¶nice¶f4 b4||UNKNOWN_WORD",
                "1. d2 d6¶2. f4 b4 was a poor move||UNKNOWN_WORD",
                "1. d2 d6 2.¶¶ff4 b4||UNKNOWN_WORD",
                "1. 5 13¶¶2. 20 19 good game all||UNKNOWN_WORD",
                "0. d2 d6 1. f4¶0. a1 a4 1. a7|d2 d6 f4,a1 a4 a7|NEW_GAME_ASSUMED",
                "1. d2 d6¶1. f4 b4|d2 d6,f4 b4|NEW_GAME_ASSUMED",
                "1. d2 * d6|d2,d6|NEW_GAME_ASSUMED",
                "1. d2 d6 * 2. f4 b4|d2 d6,f4 b4|LATE_START",
                "1. d2 d6¶3. f4 b4|d2 d6 f4 b4|NUMBER_JUMPS",
                "1 d2 d6 2 f4 b4¶¶1 a1|d2 d6 f4 b4 a1|NUMBER_JUMPS",
                "1. d2 d6 2. f4 3. f2 b2|d2 d6 f4 f2 b2|NUMBER_MISFITS",
                "1. d2 d6 2. f4 b4 b6 3. f2 b2|d2 d6 f4 b4 b6 f2 b2|NUMBER_MISFITS",
                "1\td2\td6¶2\t\tb4¶3\tf2\tb2|d2 d6 b4 f2 b2|NUMBER_MISFITS",
                "1. d2¶2. f4 b4¶3. f2|d2 f4 b4 f2|NUMBER_MISFITS",
                "1... d2 2. d6|d2 d6|NUMBER_MISFITS",
                "1. d2 d6 ; f4¶2. b4 f2|d2 d6 f4 b4 f2|NUMBER_MISFITS",
                "1. d2 d6 2. f4 (2... b4 3. f2) 2... b6|d2 d6 f4 b6|NUMBER_MISFITS",
                "1. d2 d6 2. f4 b4 (2. f2 b2)|d2 d6 f4 b4|NUMBER_MISFITS",
                "1. d2 d6 2. f4 b4 (1... b6)|d2 d6 f4 b4|NUMBER_MISFITS",
                "d2 d6 f4¶¶a1 a4|d2 d6 f4 a1 a4|SAME_GAME_ASSUMED",
                "d2 d6 f4¶# Second game¶a1 a4|d2 d6 f4 a1 a4|SAME_GAME_ASSUMED",
                "d2 d6¶f4*¶b4 f2|d2 d6 f4,b4 f2|NEW_GAME_ASSUMED",
                "d2 d6； f4 好棋； b4|d2 d6|MOVES_AFTER_SEMICOLON",
                "[Site \"x\"] 1. d2 d6; f4 b4; f2|d2 d6|MOVES_AFTER_SEMICOLON",
                "1. d2 d6 ; fine\u20282. f4 b4|d2 d6|MOVES_AFTER_SEMICOLON",
                "1. d2 {good d6 {fine} f4|d2 f4|BRACE_IN_COMMENT",
                "[Site \"x\"] 1. d2 d6; 2. f4 b4|d2 d6|MOVES_AFTER_SEMICOLON",
                "[Result \"1-0\"] 1. d2 0-1|d2|RESULTS_DIFFER",
                "1. d2 (1. d2 d6)|d2 d6|VARIATION_GOES_ON",
                "1. d2 {open¶[Site \"x\"]¶1. d6 {shut}|d6|UNCLOSED_COMMENT"
            })
    void whatMayHaveBeenMeantOtherwiseIsReported(String text, String games, String reasons) {
        Reading reading = read(text);
        assertThat(String.join(",", lines(reading))).isEqualTo(games == null ? "" : games);
        assertThat(String.join(" ", reasons(reading))).isEqualTo(reasons);
    }

    @ParameterizedTest
    @CsvSource({
        "白胜, 1-0",
        "（先手胜）, 1-0",
        "黑方认输。, 1-0",
        "1:0, 1-0",
        "**1 – 0**, 1-0",
        "(0-1), 0-1",
        "黑勝, 0-1",
        "White resigns., 0-1",
        "Result: 0-1, 0-1",
        "½-½, 1/2-1/2",
        "0.5:0.5, 1/2-1/2",
        "1/2, 1/2-1/2",
        "和棋, 1/2-1/2",
        "Draw, 1/2-1/2",
        "0-0, 0-0"
    })
    void aResultIsReadAsAScoreOrInWords(String written, String result) {
        for (String gap : List.of(" ", "；", "¶", "¶¶")) {
            Chapter chapter = only("1、d2 d6；2、f4 b4" + gap + written);
            assertThat(chapter.top().end().path()).hasToString(GAME);
            assertThat(chapter.header("Result")).contains(result);
        }
    }

    @Test
    void theResultTagIsSpeltAsPgnDoes() {
        for (String game :
                List.of("[Result \"½-½\"] 1. d2 ½-½", "[Result \"½–½\"] 1. d2", "[Result \"?\"] 1. d2 1/2-1/2"))
            assertThat(Pgn.write(only(game))).endsWith("[Result \"1/2-1/2\"]\n\n1. d2 1/2-1/2\n");
        assertThat(Pgn.write(only("[White \"Ann\"]¶[Result \"0-0\"]¶¶0-0")))
                .endsWith("[White \"Ann\"]\n[Result \"0-0\"]\n\n*\n");
        assertThat(Pgn.read("[Rules \"morris\"] [Result \"½-½\"] *")
                        .chapters()
                        .get(0)
                        .header("Result"))
                .as("what was stored")
                .contains("½-½");
    }

    @ParameterizedTest
    @CsvSource({
        "=, 10", "∞, 13", "+=, 14", "⩲, 14", "=+, 15", "±, 16", "+/-, 16", "∓, 17", "-/+, 17", "+-, 18", "+−, 18",
        "-+, 19"
    })
    void anEvaluationSignIsAGlyph(String sign, int nag) {
        for (String gap : List.of("", " ", "¶")) {
            assertThat(only("1. d2 d6" + gap + sign + " (1... f4 " + sign + ") *")
                            .top()
                            .end()
                            .annotations()
                            .glyphs())
                    .containsExactly(new Glyph(nag));
        }
    }

    @Test
    void aSignInBracketsStaysWithItsMove() {
        assertThat(Pgn.writeMoves(only("1. d2(!) d6 (?) 2. f4 (=) (± 2. b4)").root())
                        .replaceAll("\\s+", " "))
                .isEqualTo("1. d2! d6? 2. f4 $10 (2. b4 $16)");
    }

    @Test
    void aCommentMayQuoteTags() {
        String comment = "From another file:\n[Event \"Club night\"]\n[Site \"Here\"]\nwhere b4 came first";
        Reading reading = read(TAG + "1. d2 {" + comment + "} *\n" + TAG + "1. d6 {next}");
        assertThat(problems(reading)).isEmpty();
        assertThat(lines(reading)).containsExactly("d2", "d6");
        assertThat(whole(reading).chapters().get(0).top().end().annotations().after())
                .isEqualTo(comment);
    }

    @Test
    void invisibleCharactersInACommentAreKept() {
        String comment = "\u200Fsoft\u00ADly ❤\uFE0F";
        assertThat(only("1. d2 {" + comment + "}").top().end().annotations().after())
                .isEqualTo(comment);
    }
}
