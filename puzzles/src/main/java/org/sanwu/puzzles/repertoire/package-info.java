/** One side's moves in a tree, learnt by heart on the puzzles' schedule. */
@NullMarked
package org.sanwu.puzzles.repertoire;

import org.jspecify.annotations.NullMarked;
