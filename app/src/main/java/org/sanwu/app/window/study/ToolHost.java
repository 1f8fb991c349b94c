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
public interface ToolHost {
    StudySession session();

    /** The open study's number in the library, once it is there. */
    Optional<Long> studyId();

    /** The selected node as the user sees it: turned, with its last move and the author's marks, and without hints. */
    Diagram diagram();

    /** What is known of the position on the board, as the header and the list of moves show it. */
    Appraiser appraiser();

    /** Draws the board again, because {@link StudyTool#decorate} would now answer otherwise. */
    void redrawBoard();

    /** Sends clicks on the board to the picker, while moves and their values rest. Null lets the user play again. */
    void pickPoints(@Nullable Consumer<Point> picker);

    /**
     * Moves the board some plies along a line from the selected node, or back, and leaves the tree as it is. Another
     * line than the last one begins at the node.
     */
    void stepAlong(List<Move> line, int plies);

    /** Opens a new study, which goes into the library at once. */
    void openNew(Study study);

    /** Brings the tool's tab to the front. */
    void reveal(StudyTool tool);

    /** Shows a component in the place of the whole page, such as a game or a preview. The page's commands rest. */
    void cover(JComponent component);

    /** Returns from {@link #cover} to the study. */
    void uncover();
}
