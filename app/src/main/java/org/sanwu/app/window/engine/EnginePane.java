package org.sanwu.app.window.engine;

import javax.swing.JComponent;
import org.sanwu.app.diagram.Diagram;

/** One of the three views of the Engine tab. */
interface EnginePane {
    JComponent component();

    /** While it cannot be seen, it starts no work. */
    default void setShowing(boolean showing) {}

    /** Points things out on the board of the selected node. */
    default Diagram decorate(Diagram diagram) {
        return diagram;
    }
}
