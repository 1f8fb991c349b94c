package org.sanwu.app.window.study;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.window.board.Appraiser;

/** What the Analyse page does for a {@link StudyTool}. */
public final class ToolHost {
    private final StudySession session;
    private final StudyOpener opener;
    private final ShownPosition shown;
    private final BoardPane board;
    private final ToolRack tools;
    private final Stage stage;

    ToolHost(
            StudySession session,
            StudyOpener opener,
            ShownPosition shown,
            BoardPane board,
            ToolRack tools,
            Stage stage) {
        this.session = session;
        this.opener = opener;
        this.shown = shown;
        this.board = board;
        this.tools = tools;
        this.stage = stage;
    }

    public StudySession session() {
        return session;
    }

    /** The open study's number in the library, once it is there. */
    public Optional<Long> studyId() {
        return opener.autosave().id();
    }

    /** The selected node as the user sees it: turned, with its last move and the author's marks, and without hints. */
    public Diagram diagram() {
        return board.nodeDiagram();
    }

    /** What is known of the position on the board, as the header and the list of moves show it. */
    public Appraiser appraiser() {
        return shown.appraiser();
    }

    /** Draws the board again, because {@link StudyTool#decorate} would now answer otherwise. */
    public void redrawBoard() {
        board.redraw();
    }

    /** Sends clicks on the board to the picker, while moves and their values rest. Null lets the user play again. */
    public void pickPoints(@Nullable Consumer<Point> picker) {
        board.pickPoints(picker);
    }

    /**
     * Moves the board some plies along a line from the selected node, or back, and leaves the tree as it is. Another
     * line than the last one begins at the node.
     */
    public void stepAlong(List<Move> line, int plies) {
        shown.stepAlong(line, plies);
    }

    /** Opens a new study, which goes into the library at once. */
    public void openNew(Study study) {
        opener.keep(study);
    }

    /** Brings the tool's tab to the front. */
    public void reveal(StudyTool tool) {
        tools.reveal(tool);
    }

    /** Shows a component in the place of the whole page, such as a game or a preview. The page's commands rest. */
    public void cover(JComponent component) {
        stage.cover(component);
    }

    /** Returns from {@link #cover} to the study. */
    public void uncover() {
        stage.uncover();
    }
}
