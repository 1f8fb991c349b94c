/** The Puzzles page, and the composer's tools on the Analyse page. */
@NullMarked
package org.sanwu.app.window.puzzles;

import org.jspecify.annotations.NullMarked;
