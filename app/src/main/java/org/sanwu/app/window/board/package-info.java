/** The board on screen: it shows a diagram and reports gestures, from which moves are put together. */
@NullMarked
package org.sanwu.app.window.board;

import org.jspecify.annotations.NullMarked;
