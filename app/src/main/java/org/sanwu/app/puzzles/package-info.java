/** The Puzzles page, and the composer's tools on the Analyse page. */
@NullMarked
package org.sanwu.app.puzzles;

import org.jspecify.annotations.NullMarked;
