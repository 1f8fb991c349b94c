/** The facts that explain a position, with marks for the board. The application finds the words. */
@NullMarked
package org.sanwu.analysis.engine.explain;

import org.jspecify.annotations.NullMarked;
