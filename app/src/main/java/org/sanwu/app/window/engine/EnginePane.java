package org.sanwu.app.window.engine;

import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.window.shell.look.Pane;

/** One of the three views of the Engine tab. */
abstract class EnginePane extends Pane {
    EnginePane() {
        super("insets 2 4 8 4, wrap, gapy 6, hidemode 3", "[0:0, grow, fill]", "");
    }

    /** While it cannot be seen, it starts no work. */
    void setShowing(boolean showing) {}

    /** Points things out on the board of the selected node. */
    Diagram decorate(Diagram diagram) {
        return diagram;
    }
}
