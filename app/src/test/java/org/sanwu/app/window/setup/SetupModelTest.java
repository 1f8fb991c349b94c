package org.sanwu.app.window.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;

class SetupModelTest {
    private final SetupModel model = new SetupModel();

    private Point point(String name) {
        return Notation.point(model.setup().rules().board(), name);
    }

    @Test
    void aStonePaintedDuringPlacingComesOutOfAFullHand() {
        model.set(Game.CHENGSAN.rules().start().setup());
        model.paint(point("a7"), Stone.WHITE);
        assertThat(model.setup()).hasToString("chengsan W../.../.../....../.../.../... w place 11 12");
        model.setPhase(Phase.MOVE);
        assertThat(model.setup()).hasToString("chengsan W../.../.../....../.../.../... w move 0 0");
        model.setPhase(Phase.PLACE);
        assertThat(model.setup().faults()).isEmpty();
    }

    @Test
    void rotatesClockwiseAsSeenEvenInAMirroredView() {
        model.begin(Notation.setup("wufu ....W/...../...../...../..... w move 0 0"));
        model.transform(Board.GRID.symmetries().get(4), 1);
        assertThat(model.setup().at(point("a5"))).isEqualTo(Stone.WHITE);
    }

    @Test
    void undoesAChangeOfGameThatDroppedTheStones() {
        Setup start = Notation.setup("chengsan WB./.../.../....../.../.../... b move 0 0");
        model.begin(start);
        model.move(point("a7"), point("d7"));
        model.setRules(Game.WUFU.rules());
        model.undo();
        assertThat(model.setup()).isEqualTo(start.swapColours().withTurn(Side.BLACK));
        model.undo();
        assertThat(model.setup()).isEqualTo(start);
        assertThat(model.canUndo()).isFalse();
    }

    @Test
    void pastesAPositionAsAWordProcessorLeftItOrTheStartOfARecord() {
        String position = "wufu ....W/..B.B/.W.../W...B/WW... w move 0 0";
        String record = "Lesson 3\r\n[Rules \"wufu\"]\r\n[Position \"" + position + "\"]\r\n\r\n1. b3-b4 *";
        for (String text : List.of("\uFEFFＷｕｆｕ\u00A0….W/..B.B/.W…/W…B/WW…\tw move 0 0\r\n", record)) {
            assertThat(PastedSetup.read(text, Game.CHENGSAN.rules())).hasToString(position);
        }
    }

    @Test
    void pastesASanmillFenUnderRulesThatFitIt() {
        String fen = "OOO*****/@@*@****/******** b m s 3 0 3 0 0 0 -1 -1 -1 -1 0 0 1";
        assertThat(PastedSetup.read(fen, Game.MORRIS.rules()))
                .hasToString("morris .../.BB/.WW/...W../.../..B/... b move 0 0");
        assertThat(PastedSetup.read(fen, Game.WUFU.rules()).rules()).isEqualTo(Game.CHENGSAN.rules());
        assertThatThrownBy(() -> PastedSetup.read("OOO*****/@@ b", Game.MORRIS.rules()))
                .isInstanceOf(FaultException.class);
        assertThatThrownBy(() -> PastedSetup.read("", Game.MORRIS.rules())).isInstanceOf(FaultException.class);
    }
}
