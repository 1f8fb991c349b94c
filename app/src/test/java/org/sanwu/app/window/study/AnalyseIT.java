package org.sanwu.app.window.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;
import org.sanwu.app.window.shell.look.Clipboards;
import org.sanwu.db.library.StudyLibrary;

class AnalyseIT {
    /** Only e3-f2 wins, in seven plies; every other move draws. */
    static final String ONE_WAY_TO_WIN = "chengsan .../.../.../..B.B./BWW/W../.BW w move 0 0";

    @RegisterExtension
    final Desk desk = new Desk();

    private <T> T ask(Function<StudySession, T> question) {
        return desk.get(() -> question.apply(((AnalysePage) desk.workbench().studies()).session()));
    }

    private String moves() {
        return ask(session -> Pgn.writeMoves(session.chapter().root()).replace('\n', ' '));
    }

    private String cursor() {
        return ask(session -> session.place().path().toString());
    }

    private void clickMove(String path) {
        desk.awaitIdle();
        TreeView tree = desk.find(TreeView.class, "tree");
        desk.click(
                tree,
                desk.get(() -> tree.bounds(MovePath.parse(Board.RINGS, path)).orElseThrow()),
                1);
    }

    private void setUpTheEndgame() {
        desk.click("Set up");
        desk.clickPoints("d3", "e3", "b2", "g1");
        desk.click("brush.BLACK");
        desk.clickPoints("c4", "f4", "c3", "d1");
        desk.click("setup.done");
        desk.awaitText("White wins in 4 moves (7 plies)");
    }

    @Test
    void setsUpAPositionReadsItsValueSearchesAndOpensAHit() throws IOException {
        Files.writeString(
                Files.createDirectories(desk.home().resolve("tables/chengsan")).resolve("5v4.swt"), "not a table");
        desk.open(PageId.ANALYSE);
        setUpTheEndgame();
        desk.awaitIdle();
        MoveList list = desk.find(MoveList.class);
        assertThat(desk.get(() -> IntStream.range(0, list.getModel().getSize())
                        .mapToObj(list.getModel()::getElementAt)
                        .map(rated -> rated.move() + " " + MoveList.words(rated))
                        .toList()))
                .hasSize(8)
                .startsWith("e3-f2 Wins in 4", "b2-a1 Draws");
        assertThat(desk.get(desk.board()::diagram).hints().labels()).hasSize(4);

        desk.press("RIGHT", "RIGHT");
        desk.awaitText("White wins in 3 moves (5 plies)");
        assertThat(moves()).isEmpty();
        desk.click("Insert the best line");
        assertThat(moves()).startsWith("1. e3-f2 c4-b4 2. d3-d2xb4").endsWith("a1-b2xb4");
        assertThat(cursor()).isEqualTo("e3-f2 c4-b4");

        desk.fill("tableQuery", "table:4v3 result:win depth:9");
        desk.press("ENTER");
        JList<?> hits = desk.find(JList.class, "hits");
        desk.await("hits", () -> hits.getModel().getSize() > 0);
        desk.click(hits, desk.get(() -> hits.getCellBounds(0, 0)), 2);
        desk.awaitText("Cheng San Qi, 4v3");
        desk.awaitText("White wins in 5 moves (9 plies)");

        desk.menu("Back to the previous study");
        assertThat(cursor()).isEqualTo("e3-f2 c4-b4");
        desk.menu("Undo");
        assertThat(moves()).isEmpty();

        desk.run(() ->
                desk.workbench().studies().openPosition(Notation.position(ONE_WAY_TO_WIN.replace(" .../", " W.B/"))));
        desk.awaitText("Solve 5v5 (");
        desk.awaitText("White wins in 6 moves (11 plies)");

        desk.run(() -> Clipboards.copy(ONE_WAY_TO_WIN.replace(" .../", " W../")));
        desk.menu("Paste");
        desk.awaitText("The table 5v4 is damaged");
        assertThat(desk.texts()).contains("Value unknown", "Solve 5v4");
        desk.menu("Analyse and explain");
        JTextArea verdict = desk.find(JTextArea.class, "engineVerdict");
        desk.await("the engine to name the table", () -> verdict.getText().contains("5v4 is damaged"));
    }

    @Test
    void variationsAndTheirNotesAreThereAfterARestart() {
        desk.open(PageId.ANALYSE);
        setUpTheEndgame();
        desk.fill("comment", "One move wins. 只有一步能赢。");
        desk.play("g1-g4", "c4-b4");
        clickMove("g1-g4");
        desk.click("glyph2");
        desk.press("LEFT");
        desk.type("E3-f2");
        desk.press("alt 1", "ctrl shift UP");
        desk.drag("d3", "d2", MouseEvent.BUTTON3, 0);
        desk.click("Before");
        desk.fill("comment", "The *quiet* move:");
        desk.fill("typedMove", "c4–b4");
        desk.press("ENTER", "ENTER");
        desk.focus(desk.board());
        desk.play("d3-d2");
        assertThat(cursor()).as("before the take").isEqualTo("e3-f2 c4-b4");
        desk.clickPoints("b4");
        String written = moves();
        assertThat(written)
                .containsSubsequence("只有一步能赢", "*quiet*", "e3-f2!", "Gd3d2", "(1. g1-g4? c4-b4)", "2. d3-d2xb4");

        clickMove("g1-g4");
        desk.press("ctrl C");
        desk.awaitIdle();
        desk.press("DELETE", "ctrl R");
        assertThat(moves()).doesNotContain("g1-g4");
        desk.press("ctrl V");
        desk.awaitIdle();
        assertThat(moves()).isEqualTo(written);
        desk.press("ctrl Z", "ctrl Z");
        assertThat(moves()).isEqualTo(written);

        TreeView tree = desk.find(TreeView.class, "tree");
        MovePath reply = MovePath.parse(Board.RINGS, "g1-g4 c4-b4");
        desk.press("ctrl MINUS");
        assertThat(desk.get(() -> tree.bounds(reply))).isEmpty();
        BoardView board = desk.board();
        desk.post(() -> board.dispatchEvent(new MouseWheelEvent(
                board, MouseEvent.MOUSE_WHEEL, 0, 0, 9, 9, 0, false, MouseWheelEvent.WHEEL_UNIT_SCROLL, 3, 1)));
        assertThat(cursor()).isEqualTo(reply.toString());
        assertThat(desk.get(() -> tree.bounds(reply))).isPresent();
        desk.play("g4-g1", "b4-c4");
        desk.awaitIdle();
        desk.press("ctrl T");
        assertThat(cursor()).as("the same position as the start").isEmpty();
        desk.press("ctrl Z", "ctrl Z");

        desk.press("ctrl P");
        JList<?> chapters = desk.find(JList.class, "chapters");
        Rectangle second = desk.get(() -> chapters.getCellBounds(1, 1));
        desk.stroke(
                chapters,
                new Point2D.Double(40, second.getCenterY()),
                new Point2D.Double(40, 1),
                MouseEvent.BUTTON1,
                0,
                1);
        desk.press("PAGE_DOWN", "HOME", "END");
        Study study = ask(StudySession::study);
        assertThat(study.chapters())
                .extracting(chapter -> chapter.root().size())
                .containsExactly(1, 6);

        desk.restart();
        desk.awaitText("Saved");
        assertThat(this.<Study>ask(StudySession::study)).isEqualTo(study);
        assertThat(moves()).isEqualTo(written);
        assertThat(cursor()).isEqualTo("e3-f2 c4-b4 d3-d2xb4");
    }

    @Test
    void aFailedSaveStaysInViewUntilItWorksAndTheWorkCanGoElsewhere(@TempDir Path elsewhere) throws IOException {
        Path obstacle = Files.createFile(desk.home().resolve("database"));
        desk.open(PageId.ANALYSE);
        desk.click("OK");
        desk.focus(desk.board());
        desk.type("d6d2");
        desk.awaitText("Your latest edits are not saved");
        desk.screenshot("analyse-unsaved");
        desk.run(() -> desk.workbench().studies().openPosition(Game.WUFU.rules().start()));
        desk.go(PageId.LIBRARY);

        desk.click("Write elsewhere…");
        JFileChooser chooser = desk.find(JFileChooser.class);
        Path file = elsewhere.resolve("rescued.pgn");
        desk.post(() -> {
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
        });
        desk.await("the file", () -> Files.exists(file));
        assertThat(Files.readString(file)).contains("1. d6 d2");

        SaveBanner banner = desk.find(SaveBanner.class);
        Files.delete(obstacle);
        desk.await("the banner to go", () -> !banner.isVisible());
        assertThat(Pgn.write(StudyLibrary.of(desk.workbench().folder()).load(1).study()))
                .isEqualTo(Files.readString(file));
    }
}
