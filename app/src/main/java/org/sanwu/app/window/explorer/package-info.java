/** The Games tab of the Analyse page: what was played in the position on the board. */
@NullMarked
package org.sanwu.app.window.explorer;

import org.jspecify.annotations.NullMarked;
