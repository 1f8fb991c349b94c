package org.sanwu.app.window.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.MouseEvent;
import javax.swing.JComboBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.engine.sparring.Strength;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.RatedMove;
import org.sanwu.app.window.board.ValueCard;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;

/** Header, board, move list and tree say the same of a position. */
class OneValueIT {
    @RegisterExtension
    final Desk desk = new Desk();

    private void open(String position) {
        desk.run(() -> desk.workbench().studies().openPosition(Notation.position(position)));
    }

    private RatedMove bestListed() {
        desk.awaitIdle();
        MoveList list = desk.find(MoveList.class);
        return desk.get(() -> list.getModel().getElementAt(0));
    }

    private String label(Point point) {
        return desk.get(desk.board()::diagram).hints().labels().get(point).text();
    }

    private void awaitInTree(String words) {
        TreeView tree = desk.find(TreeView.class, "tree");
        desk.await(
                "the tree to say " + words,
                () -> tree.bounds(((AnalysePage) desk.workbench().studies())
                                .session()
                                .place()
                                .path())
                        .map(box -> tree.getToolTipText(new MouseEvent(
                                tree,
                                MouseEvent.MOUSE_MOVED,
                                0,
                                0,
                                (int) box.getCenterX(),
                                (int) box.getCenterY(),
                                0,
                                false)))
                        .filter(words::equals)
                        .isPresent());
    }

    private int headerHeight() {
        ValueCard card = desk.find(ValueCard.class);
        return desk.get(card::getHeight);
    }

    @Test
    void withNoTablesTheBookLabelsTheEmptyBoardAndThePerfectOpponentOffersTheRest() {
        desk.open(PageId.ANALYSE);
        Position start = Game.CHENGSAN.rules().start();
        open(start.toString());
        desk.awaitText("White wins");
        desk.awaitIdle();
        desk.screenshot("analyse-book");
        assertThat(start.board().points())
                .allSatisfy(point ->
                        assertThat(label(point)).isEqualTo(point.toString().matches("[bf][26]") ? "W" : "L"));

        desk.menu("Play a game");
        JComboBox<?> strength = desk.find(JComboBox.class, "strength");
        desk.run(() -> strength.setSelectedItem(Strength.PERFECT));
        desk.awaitText(" of disk");
        desk.screenshot("spar-perfect");
    }

    @Test
    void allViewsAgreeAndTheHeaderKeepsItsHeight() {
        desk.open(PageId.ANALYSE);
        open("chengsan B.W/WB./B../WW..BB/BBB/BWW/B.W w move 0 0");
        desk.awaitText("Black wins in 5 moves (10 plies)");
        RatedMove defence = bestListed();
        assertThat(MoveList.words(defence)).isEqualTo("Loses in 5");
        assertThat(label(defence.move().from())).isEqualTo("L5");
        int height = headerHeight();
        desk.screenshot("analyse-proved");
        desk.play(defence.move().toString());
        awaitInTree("Black wins in 5 moves (10 plies)");

        open("chengsan Wxx/xxx/xxx/xxWxBx/Wxx/x.B/BBx b place 0 1");
        desk.awaitText("Black wins in 2 moves (2 plies)");
        RatedMove last = bestListed();
        assertThat(MoveList.words(last)).isEqualTo("Wins in 2");
        assertThat(label(last.move().to())).isEqualTo("W2");
        assertThat(headerHeight()).isEqualTo(height);
        desk.play("d2");
        awaitInTree("Black wins in 2 moves (2 plies)");

        open("wufu WBWBW/BWB.B/WB.BW/B.BWB/WBW.W w move 0 0");
        desk.awaitText("is beyond this computer");
        desk.awaitIdle();
        desk.screenshot("analyse-estimate");
        assertThat(desk.texts()).noneMatch(text -> text.startsWith("Solve ") || text.equals("Value unknown"));
        assertThat(headerHeight()).isEqualTo(height);
    }
}
