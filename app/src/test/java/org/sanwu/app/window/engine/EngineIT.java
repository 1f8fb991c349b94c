package org.sanwu.app.window.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.engine.review.KeptReview;
import org.sanwu.analysis.engine.review.TurningPoint;
import org.sanwu.analysis.engine.search.WinSearch;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Glyph;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.study.OpenStudy;
import org.sanwu.app.window.study.StudySession;

class EngineIT {
    private static final String OPENS_A_LINE = "chengsan WWW/.../.../....../B.B/.../.B. w move 0 0";

    @RegisterExtension
    final Desk desk = new Desk();

    private void open(String position, String... moves) {
        Position start = Notation.position(position);
        desk.open(PageId.ANALYSE).run(() -> desk.workbench().studies().openPosition(start));
        desk.play(moves);
    }

    private List<String> rows(String list) {
        LineList rows = desk.find(LineList.class, list);
        return desk.get(() -> IntStream.range(0, rows.getModel().getSize())
                .mapToObj(i -> rows.getCellRenderer()
                        .getListCellRendererComponent(rows, rows.getModel().getElementAt(i), i, false, false)
                        .getAccessibleContext()
                        .getAccessibleName())
                .toList());
    }

    private void clickRow(String list, int index) {
        LineList rows = desk.find(LineList.class, list);
        desk.click(rows, desk.get(() -> rows.getCellBounds(index, index)), 1);
    }

    private Setup onBoard() {
        return desk.get(desk.board()::diagram).setup();
    }

    @Test
    void provesExplainsAndAnswersTheExactQuestion() {
        open(OPENS_A_LINE);
        desk.menu("Analyse and explain");
        desk.awaitText("Proved: White wins in 2 moves (3 plies)");
        desk.awaitText("Known without a search");
        desk.awaitText("opens the line a7–g7");
        desk.awaitText("● good move");
        assertThat(rows("engineLines")).hasSize(3).first().asString().startsWith("White in 2");
        desk.click("Add the explanation to the comment");
        assertThat(desk.get(desk.board()::diagram).marks()).hasSize(1);

        desk.click("Win in N");
        JSpinner moves = desk.find(JSpinner.class, "winMoves");
        desk.run(() -> moves.setValue(1));
        desk.click("Find out");
        desk.awaitText("White has no win within 1 move");
        desk.run(() -> moves.setValue(2));
        desk.click("Find out");
        desk.awaitText("Proved: White wins within 2 moves");
        Position start = Notation.position(OPENS_A_LINE);
        List<Move> winning = new WinSearch(SmallTables.noValues())
                .options(start, start.turn(), 2, Monitor.NONE).stream()
                        .filter(option -> option.win().isPresent())
                        .map(WinSearch.Choice::move)
                        .toList();
        assertThat(rows("winningMoves")).hasSameSizeAs(winning);
        desk.screenshot("engine-question");
        clickRow("winningMoves", 0);
        assertThat(onBoard()).isEqualTo(start.play(winning.get(0)).setup());
        assertThat(desk.get(desk.board()::diagram).hints().arrows()).isEmpty();
    }

    @Test
    void anEstimateIsCalledOneAndTheSearchStopsWhenTold() {
        open("wufu ...../.BW../.WWB./..B../..... w place 10 9");
        desk.menu("Analyse and explain");
        desk.awaitText("Depth ");
        desk.click("Stop");
        desk.awaitIdle();
        assertThat(rows("engineLines")).hasSize(3).allMatch(row -> row.startsWith("≈"));
        desk.screenshot("engine-lines");
        assertThat(desk.get(desk.find(JLabel.class, "value")::getText))
                .isEqualTo(desk.get(desk.find(JTextArea.class, "engineVerdict")::getText));
        desk.click("Search deeper");
        desk.go(PageId.RULES);
        desk.awaitIdle();
    }

    @Test
    void aDoubleClickOnAListedMovePlaysOnlyThatMove() {
        open(OPENS_A_LINE);
        JList<?> moves = desk.find(JList.class, "moves");
        Point2D firstRow = new Point2D.Double(30, 10);
        for (int count = 1; count <= 2; count++) {
            desk.awaitIdle();
            desk.stroke(moves, firstRow, firstRow, MouseEvent.BUTTON1, 0, count);
        }
        assertThat(OpenStudy.ask(desk, StudySession::place).path().length()).isOne();
    }

    @Test
    void reviewsAGameInOneUndoStep() {
        // Black is lost after the first move, until White lets the line go with the last.
        open(OPENS_A_LINE, "a7-a4", "c3-d3", "d7-d6");
        Chapter before = OpenStudy.ask(desk, StudySession::chapter);
        desk.menu("Review the game");
        desk.awaitText("White could have won the game at once.");
        ValueGraph graph = desk.find(ValueGraph.class);
        desk.click(graph, desk.get(() -> new Rectangle(graph.getWidth() * 2 / 5, 0, 4, graph.getHeight())), 1);
        assertThat(OpenStudy.ask(desk, StudySession::place)).hasToString("a7-a4");
        desk.click("Step through the better line");
        assertThat(onBoard().validate().result()).contains(Result.WHITE_WINS);
        desk.click("2. d7-d6??");
        Position played = OpenStudy.ask(desk, StudySession::position);
        TurningPoint point = KeptReview.read(OpenStudy.ask(desk, StudySession::chapter))
                .turningPoints()
                .get(0);
        desk.click("Step through the refutation");
        assertThat(onBoard()).isEqualTo(played.play(point.refutation().get(0)).setup());
        desk.awaitText("1 ply ahead, not in the tree");
        desk.screenshot("engine-review");

        desk.click("Try my mistakes again");
        desk.awaitText("In the game White played");
        desk.play(point.better().toString());
        desk.awaitText("1 of 1");
        desk.click("Leave the lesson");

        Place lapse = OpenStudy.ask(desk, StudySession::place);
        assertThat(lapse.annotations().glyphs()).containsExactly(Glyph.BLUNDER);
        assertThat(lapse.parent().child(1).position().result()).contains(Result.WHITE_WINS);
        desk.press("ctrl Z");
        assertThat(OpenStudy.ask(desk, StudySession::chapter)).isEqualTo(before);
    }
}
