package org.sanwu.app.study;

import javax.swing.JComponent;
import org.sanwu.app.diagram.Diagram;

/** What the Analyse page does for a {@link StudyTool}. */
public interface ToolHost {
    StudySession session();

    /** The selected node as the user sees it: turned, with its last move and the author's marks, and without hints. */
    Diagram diagram();

    /** Draws the board again, because {@link StudyTool#decorate} would now answer otherwise. */
    void redrawBoard();

    /** Brings the tool's tab to the front. */
    void reveal(StudyTool tool);

    /** Shows a component in the place of the whole page, such as a game or a preview. The page's commands rest. */
    void cover(JComponent component);

    /** Returns from {@link #cover} to the study. */
    void uncover();
}
