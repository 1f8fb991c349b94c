/** Sets of puzzles: the built-in ones and the user's, in the database and as PGN. */
@NullMarked
package org.sanwu.puzzles.sets;

import org.jspecify.annotations.NullMarked;
