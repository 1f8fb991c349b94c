package org.sanwu.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;

class RefusalTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chengsan WW./.../.../....../.../.../BB. w place 10 10 | a7-a4    | MUST_PLACE
            chengsan WW./.../.../....../.../.../BB. w place 10 10 | a1       | OCCUPIED
            chengsan WWx/.../.../....../.../.../BB. w place 10 9  | g7       | BLOCKED_BY_GREY
            chengsan WW./.../.../....../.../.../BB. w place 10 10 | g7       | TAKE_MISSING
            chengsan WW./.../.../....../.../.../BB. w place 10 10 | g7xa1xd1 | TOO_MANY_TAKES
            chengsan WW./.../.../....../.../.../BB. w place 10 10 | g7xa7    | NOT_ENEMY_STONE
            chengsan WW./.../.../....../.../.../BB. w place 10 10 | g4xa1    | NOTHING_FORMED
            chengsan WW./.../.../B...../.../.../BBB w place 8 8   | g7xa1    | PROTECTED
            chengsan WW./W../.../....../.../.../BBB w move 0 0    | g7       | NO_STONE_IN_HAND
            chengsan WW./W../.../....../.../.../BBB w move 0 0    | b6-g7    | NOT_ADJACENT
            chengsan WW./W../.../....../.../.../BBB w move 0 0    | a1-a4    | NOT_OWN_STONE
            chengsan WW./W../.../....../.../.../BBB w move 0 0    | xa1      | MUST_SLIDE
            chengsan WW./W../.../....../.../.../BBB w move 0 0    | pass     | CANNOT_PASS
            chengsan WW./W../.../....../.../.../BB. w move 0 0    | d7-g7    | GAME_OVER
            chengsan WW./B../.../....../.../.../..B w place 2 0   | g7xb6    | GAME_OVER
            wufu ....W/..B.B/.W.../W...B/WW... w move 0 0 W:a1a2b1b2:2 | b3-b2xc4 | BANNED
            wufu ....W/..B.B/.W.../W...B/WW... w take 0 0         | b3-b2    | MUST_TAKE
            """)
    void anIllegalMoveNamesItsRule(String position, String move, MoveFault rule) {
        Position at = Notation.position(position);
        assertThatThrownBy(() -> at.play(Notation.move(at.board(), move)))
                .isInstanceOfSatisfying(
                        FaultException.class,
                        e -> assertThat(e.fault().reason()).isEqualTo(rule));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chengsan WWW/.../.../....../.../.../BBB w place 10 8      | TOO_MANY_STONES
            chengsan WW./.../.../....../.../.../BB. w move 0 0        | BOTH_SIDES_LOST
            chengsan WWW/x../.../....../.../.../BBB w take 1 0        | HAND_AFTER_PLACING GREY_AFTER_PLACING TAKE_PHASE_NOT_IN_GAME
            morris WWW/x../.../....../.../.../BBB w place 0 1         | GREY_IS_OFF NOTHING_TO_PLACE
            chengsan WWW/xxx/.../....../.../.../BBB w place 9 9       | NO_ROOM_FOR_HANDS
            morris WW./W../.../....../.../.../BBB w move 0 0 W:a7d7g7:1 | BAN_NOT_IN_GAME
            wufu BBB../...../...../W..../WW... w take2 0 0 W:a1a2b1b2:0 | BAN_BEFORE_SLIDING BAN_LENGTH
            wufu,reform-ban=1 BBB../...../...../W..../WW... w move 0 0 W:a1a2b1b2:2,W:b2b1a2a1:1 | BAN_LENGTH BAN_TWICE
            wufu BBB../...../...../WW.../WW... w move 0 0 W:a1a2b1b2:1,B:a1a2:1 | BAN_ON_FORMED_PATTERN BAN_NAMES_NO_PATTERN
            go ... w move 0 0                                         | UNKNOWN_GAME
            wufu,flying=on,reform-ban=3 ... w move 0 0                | OPTION_NOT_IN_GAME UNKNOWN_VALUE
            morris,grey=on,GREY=on ... w move 0 0                     | OPTION_TWICE
            morris,gray=on ... w move 0 0                             | UNKNOWN_OPTION
            morris                                                    | POSITION_FIELDS
            morris ...../...../...../...../..... w move 0 0           | BOARD_SHAPE
            wufu O..../...../...../...../..... w move 0 0             | BOARD_LETTER
            wufu ...../...../...../...../..... white place 13 12      | TURN
            wufu ...../...../...../...../..... w slide 13 12          | PHASE
            wufu ...../...../...../...../..... w place -1 12          | HAND
            wufu ...../...../...../...../..... w place 13 12 a1       | BAN
            """)
    void aBadPositionNamesEveryFault(String text, String faults) {
        assertThatThrownBy(() -> Notation.position(text))
                .isInstanceOfSatisfying(
                        FaultException.class,
                        e -> assertThat(e.faults())
                                .extracting(fault -> fault.reason().name())
                                .containsExactlyInAnyOrder(faults.split(" ", -1)));
    }

    @ParameterizedTest
    @CsvSource({
        "mover-loses, w, BLACK_WINS",
        "mover-loses, b, WHITE_WINS",
        "first-loses, b, BLACK_WINS",
        "draw, w, DRAW"
    })
    void aFullBoardEndsAsTheOptionSays(String option, String turn, Result result) {
        Position full = Notation.position(
                "chengsan,full-board=" + option + " WBB/WBB/BWW/WBBWWB/WBB/BWW/BWW " + turn + " move 0 0");
        assertThat(full.result()).contains(result);
        assertThat(full.legalMoves()).isEmpty();
    }

    @Test
    void rulesNamesAndMovesAreReadAsPeopleTypeThem() {
        assertThat(Notation.rules("ChengSan，stones=9, flying=off,DIAGONALS=off"))
                .hasToString("chengsan,diagonals=off,stones=9");
        assertThat(Notation.move(Board.GRID, "Ｃ３ ×e5 xA1")).hasToString("c3xa1xe5");
        assertThat(Notation.move(Board.RINGS, "a1→a4")).isEqualTo(Notation.move(Board.RINGS, "A1 -> A4"));
        for (String bad : List.of("", "x", "a1-", "-a1", "a1-a4-a7", "d4", "a1xx")) {
            assertThatThrownBy(() -> Notation.move(Board.RINGS, bad)).as(bad).isInstanceOf(FaultException.class);
        }
    }
}
