package org.sanwu.analysis.studies.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.analysis.studies.records.RecordsTest.problems;
import static org.sanwu.analysis.studies.records.RecordsTest.read;
import static org.sanwu.analysis.studies.records.RecordsTest.whole;

import org.junit.jupiter.api.Test;
import org.sanwu.analysis.studies.pgn.Pgn;

class PuzzlePackTest {
    private static final String PACK = """
            {
              "formatVersion": "1.0",
              "metadata": {"name": "Club", "ruleVariantId": "standard_9mm"},
              "puzzles": [
                {
                  "title": "Close the top line",
                  "description": "White wins {at once}.",
                  "initialPosition": "*@*@*@**/*****O**/O*O****O w m p 4 0 3 0 0 0 -1 -1 -1 -1 0 0 1 ids:nodes",
                  "category": "winGame", "tags": ["easy", "win-in-1"], "rating": 800, "hint": "Look up.", "author": null,
                  "solutions": [
                    {"moves": [{"notation": "b2-d2"}, {"notation": "e5-e4"}], "isOptimal": false},
                    {"moves": [{"notation": "g4-g7", "comment": "A mill."}, {"notation": "xe5"}], "isOptimal": true}
                  ]
                },
                {"title": "Bare", "initialPosition": "********/********/******** w p p 0 9 0 9 0 0 1"}
              ]
            }
            """;

    @Test
    void eachPuzzleIsAChapterWithItsBestSolutionAsTheMainLine() {
        Reading reading = read(PACK, null);
        assertThat(reading.problems()).isEmpty();
        assertThat(PuzzlePack.isPack(whole(reading))).isTrue();
        assertThat(Pgn.write(whole(reading))).isEqualTo("""
                [StudyName "Club"]
                [Study_Kind "puzzles"]
                [ChapterName "Close the top line"]
                [Rules "morris"]
                [Position "morris WW./.../..B/.....W/B.B/W../... w move 0 0"]
                [Goal "win in 1"]
                [Rating "800"]
                [Hint "Look up."]

                {White wins {at once&#125;.}
                1. g4-g7xe5 {A mill.}
                  (1. b2-d2 e5-e4)
                *

                [StudyName "Club"]
                [ChapterName "Bare"]
                [Rules "morris"]

                *
                """);
    }

    @Test
    void aBadPuzzleIsNamedAndTheOthersComeIn() {
        Reading reading = read(PACK.replace("b2-d2", "b2-g4"), null);
        assertThat(problems(reading)).singleElement().asString().startsWith("8:7 IN_PUZZLE[1, Close the top line, ");
        assertThat(reading.study().orElseThrow().chapters()).hasSize(1);
    }

    @Test
    void rulesThatWeLackAreRefusedByNameUnlessOthersAreGiven() {
        String foreign = PACK.replace("standard_9mm", "house_rules");
        assertThat(problems(read(foreign, null)))
                .hasSize(2)
                .allMatch(line -> line.contains("VARIANT_UNSUPPORTED[house_rules]"));
        assertThat(read(foreign, "morris").problems()).isEmpty();
    }

    @Test
    void aPackThatIsCutShortOrEmptyIsRefused() {
        assertThat(problems(read(PACK.substring(0, PACK.indexOf("\"category")), null)))
                .containsExactly("9:7 BAD_PACK[]");
        assertThat(problems(read("{\"puzzles\": 3}", null)))
                .singleElement()
                .asString()
                .endsWith("BAD_PACK[]");
        assertThat(problems(read("{\"puzzles\": []}", null))).containsExactly("1:1 NO_GAME[]");
        for (int end = 40; end < PACK.length() - 2; end += 7)
            assertThat(read(PACK.substring(0, end), null).isComplete()).isFalse();
    }
}
