/** The table of the library's games, and what can be done with them. */
@NullMarked
package org.sanwu.app.window.games;

import org.jspecify.annotations.NullMarked;
