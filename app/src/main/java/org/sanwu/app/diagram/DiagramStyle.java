package org.sanwu.app.diagram;

import com.formdev.flatlaf.FlatLaf;

/** How a diagram is inked. */
public enum DiagramStyle {
    /** In colour, for a light window or white paper. */
    LIGHT,
    /** In colour, for a dark window. */
    DARK,
    /** Pure black on white. What colour tells in the other styles is told by dashes and hatching. */
    PHOTOCOPY;

    /** The style that suits the window's theme. */
    public static DiagramStyle onScreen() {
        return FlatLaf.isLafDark() ? DARK : LIGHT;
    }
}
