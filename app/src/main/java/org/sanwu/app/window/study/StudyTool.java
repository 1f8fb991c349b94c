package org.sanwu.app.window.study;

import java.util.List;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JComponent;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.app.diagram.Diagram;

/**
 * Something that another subject adds to the Analyse page. It is made with a {@code Workbench} and a {@link ToolHost},
 * and is called on the event thread only.
 */
public interface StudyTool {
    /**
     * A tab beside the board, about 340 by 480 pixels in the smallest window. It scrolls by itself if it needs more.
     *
     * @param title one short word
     */
    record Tab(String title, JComponent content) {}

    /** Asked for once. */
    default Optional<Tab> tab() {
        return Optional.empty();
    }

    /** Tells whether the tab can be seen now. While it cannot, the tool should do no work of its own accord. */
    default void setShowing(boolean showing) {}

    /** Adds hints to the board of the selected node while the tab can be seen. See {@link ToolHost#redrawBoard}. */
    default Diagram decorate(Diagram diagram) {
        return diagram;
    }

    /** Whether the points go without their values while the tab can be seen. */
    default boolean hidesValues() {
        return false;
    }

    /** A word to show after a move whose named commands this tool gave it, such as "Question"; or else empty. */
    default String badge(Annotations annotations) {
        return "";
    }

    /** Commands for the Tools menu, asked for once. */
    default List<Action> actions() {
        return List.of();
    }

    /** Commands on the selected node, asked for whenever its menu opens. */
    default List<Action> nodeActions() {
        return List.of();
    }

    /** A further component, about 300 pixels wide, to stand beside the set-up editor. Asked for once. */
    default Optional<JComponent> besideSetup() {
        return Optional.empty();
    }

    /** The position in the set-up editor; empty while it has faults and once the editor is closed. */
    default void setupChanged(Optional<Position> position) {}
}
