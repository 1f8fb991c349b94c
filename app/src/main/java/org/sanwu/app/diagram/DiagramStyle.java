package org.sanwu.app.diagram;

/** How a diagram is inked. */
public enum DiagramStyle {
    /** In colour, for a light window or white paper. */
    LIGHT,
    /** In colour, for a dark window. */
    DARK,
    /** Pure black on white. What colour tells in the other styles is told by dashes and hatching. */
    PHOTOCOPY;
}
