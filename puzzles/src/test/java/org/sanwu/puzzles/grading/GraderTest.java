package org.sanwu.puzzles.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.puzzles.judging.Judges;
import org.sanwu.puzzles.puzzle.Puzzle;
import org.sanwu.puzzles.puzzle.Theme;

class GraderTest {
    private static Puzzle grade(String position) {
        return Grader.grade(Judges.withTables(), Notation.position(position));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chengsan WW./.../..B/.....W/B.B/W../... w move 0 0  | ''
            chengsan WWW/W.W/.../....../.../.../BBB w move 0 0  | running-mill
            morris ..B/.../.../..WB../.../.../BWW b move 0 0    | double-threat
            wufu B.WWW/...BB/...../...../..... b move 0 0       | zugzwang,quiet-move,three-diagonal
            wufu ...../...../...../BBB../WWW.B b move 0 0       | forced-take,quiet-move
            wufu B.B.B/...../...../....W/WWWW. w move 0 0       | five-line
            wufu B..../B..WW/B.W../.W.../W.... w move 0 0       | long-diagonal
            wufu ...W./...W./.WBW./...BB/B.... w move 0 0       | two-step-limit,choice-of-take,three-diagonal
            wufu .BB../...../...../..WWW/.B..B w move 0 0       | open-and-close,two-step-limit,choice-of-take
            chengsan .../B../..W/WB..../B.W/.WW/... w move 0 0  | sacrifice
            chengsan B../.../..W/....../WBB/.BW/..W b move 0 0  | defence
            chengsan WB./WBW/xWB/WB.WBW/BWB/WBW/W.B b place 1 2 | grey-stone-block,blockade,quiet-move
            """)
    void findsTheThemesOfTheSolutionAndNoOthers(String position, String themes) {
        assertThat(Theme.join(grade(position).themes())).isEqualTo(themes);
    }

    @Test
    void theRatingFollowsTheFormula() {
        // One obvious move among seven stones; then two turns, with one move that looks as good as the key.
        assertThat(grade("chengsan WW./.../..B/.....W/B.B/W../... w move 0 0").rating())
                .isEqualTo(510);
        assertThat(grade("chengsan .../.../..W/....../..B/B.W/WB. b move 0 0").rating())
                .isEqualTo(500 + 110 + 130);
    }

    @Test
    void aLostOrFinishedPositionMakesNoPuzzle() {
        assertThatThrownBy(() -> grade("chengsan WW./.../..B/.....W/B.B/.W./... b move 0 0"))
                .hasMessageContaining("NO_GOAL");
        assertThatThrownBy(() -> grade("chengsan WWW/.../..B/....../B../W../... b move 0 0"))
                .hasMessageContaining("GAME_OVER");
    }
}
