package org.sanwu.app.window.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JFileChooser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Desk;
import org.sanwu.app.window.shell.PageId;

class BoardIT {
    @RegisterExtension
    final Desk desk = new Desk();

    private final List<String> played = new CopyOnWriteArrayList<>();
    private MoveEntry entry;
    private Position position;

    private void open(String start) {
        desk.with(PageId.ANALYSE, workbench -> {
            BoardView view = new BoardView();
            entry = new MoveEntry(view, workbench.status(), move -> {
                played.add(move.toString());
                position = position.play(move);
                entry.show(position, Diagram.of(position).withLastMove(move));
            });
            return () -> view;
        });
        desk.open(PageId.ANALYSE);
        show(start);
    }

    private void show(String text) {
        position = Notation.position(text);
        desk.run(() -> entry.show(position, Diagram.of(position)));
    }

    private Diagram diagram() {
        return desk.get(desk.board()::diagram);
    }

    @Test
    void playsByMouseThroughEveryPhaseAndExplainsRefusals() {
        open("chengsan WW./.../.../B..BBB/.../.../..W w place 1 1");
        desk.clickPoints("g7", "f4");
        assertThat(played).isEmpty();
        assertThat(desk.status())
                .startsWith("f4 is protected by the line e4–g4")
                .contains("choose 1 stone");
        assertThat(diagram().hints().patterns().values()).contains(Tone.FAULT);
        desk.screenshot("board-refusal");
        desk.clickPoints("a4", "a1");
        assertThat(desk.status()).isEqualTo("Black to slide");
        desk.drag("a1", "d2");
        assertThat(desk.status()).contains("not adjacent");
        desk.drag("a1", "d1");
        assertThat(played).containsExactly("g7xa4", "a1", "a1-d1");

        show("wufu B..../...../B..../WBB../WWB.. w move 0 0");
        assertThat(desk.status()).contains("must pass");
        desk.play("pass", "xa1");
        assertThat(played).endsWith("pass", "xa1");
        assertThat(desk.status()).startsWith("Black has won");
    }

    @Test
    void aMacsClickWithControlDrawsARingAndPlaysNothing() {
        open("wufu ...../...../...../...../..... w place 13 12");
        BoardView view = desk.board();
        Point2D at = desk.get(() -> view.centre(Notation.point(position.board(), "c3")));
        for (int id : new int[] {MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED}) {
            boolean asksForMenu = id == MouseEvent.MOUSE_PRESSED;
            desk.run(() -> view.dispatchEvent(new MouseEvent(
                    view,
                    id,
                    0,
                    InputEvent.CTRL_DOWN_MASK,
                    (int) at.getX(),
                    (int) at.getY(),
                    1,
                    asksForMenu,
                    MouseEvent.BUTTON1)));
        }
        assertThat(played).isEmpty();
        assertThat(diagram().marks())
                .containsExactly(new Mark.Ring(Mark.Colour.GREEN, Notation.point(position.board(), "c3")));
    }

    @Test
    void playsByKeyboardAndDrawsMarksOnATurnedBoardAndExportsThem() throws Exception {
        open("wufu ....W/..B.B/.W.../W...B/WW... w move 0 0");
        desk.focus(desk.board());
        desk.type("B3-b4");
        desk.press("shift DOWN", "shift DOWN", "shift RIGHT", "shift RIGHT", "ENTER", "shift UP", "ENTER");
        assertThat(played).containsExactly("b3-b4", "c4-c5");
        assertThat(desk.board()
                        .getAccessibleContext()
                        .getAccessibleChild(2)
                        .getAccessibleContext()
                        .getAccessibleName())
                .isEqualTo("c5, black stone");

        Board board = position.board();
        desk.run(() -> entry.show(
                position, Diagram.of(position).viewedAs(board.symmetries().get(1))));
        desk.drag("a1", "c3", MouseEvent.BUTTON3, InputEvent.SHIFT_DOWN_MASK);
        desk.drag("e1", "e1", MouseEvent.BUTTON3, 0);
        desk.drag("d2", "d2", MouseEvent.BUTTON3, InputEvent.CTRL_DOWN_MASK);
        desk.drag("e1", "e1", MouseEvent.BUTTON3, 0);
        assertThat(diagram().marks())
                .containsExactly(
                        new Mark.Arrow(Mark.Colour.RED, Notation.point(board, "a1"), Notation.point(board, "c3")),
                        new Mark.Letter(Mark.Colour.GREEN, Notation.point(board, "d2"), 'A'));
        desk.menu("Dark theme");
        desk.screenshot("board-dark");

        Diagram marked = diagram();
        desk.post(() -> new DiagramDialog(desk.workbench(), marked).show());
        desk.click("Copy picture");
        desk.awaitText("on the clipboard");
        Image copied = (Image) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.imageFlavor);
        assertThat(copied.getWidth(null)).isEqualTo(1200);

        desk.post(() -> new DiagramDialog(desk.workbench(), marked).show());
        desk.click("Save as PNG or SVG…");
        JFileChooser chooser = desk.find(JFileChooser.class);
        desk.post(() -> {
            chooser.setFileFilter(chooser.getChoosableFileFilters()[1]);
            chooser.setSelectedFile(desk.home().resolve("marked").toFile());
            chooser.approveSelection();
        });
        desk.awaitText("Wrote");
        assertThat(desk.home().resolve("marked.svg")).content().startsWith("<svg");
    }
}
