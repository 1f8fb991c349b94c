/** What a puzzle is: a position and a goal, with its themes and rating. */
@NullMarked
package org.sanwu.puzzles.puzzle;

import org.jspecify.annotations.NullMarked;
