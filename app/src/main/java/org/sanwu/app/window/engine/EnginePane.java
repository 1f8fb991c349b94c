package org.sanwu.app.window.engine;

import javax.swing.JComponent;
import org.sanwu.app.diagram.Hints;

/** One of the three views of the Engine tab. */
interface EnginePane {
    JComponent component();

    /** While it cannot be seen, it starts no work. */
    default void setShowing(boolean showing) {}

    /** What it points out on the board of the selected node. */
    default Hints hints() {
        return Hints.NONE;
    }
}
