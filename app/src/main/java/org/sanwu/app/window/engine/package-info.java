/** The engine beside the board: lines, the exact question, explanations and the game review. */
@NullMarked
package org.sanwu.app.window.engine;

import org.jspecify.annotations.NullMarked;
