/** Pupils, their ratings, and the choice of the next puzzle. */
@NullMarked
package org.sanwu.puzzles.training;

import org.jspecify.annotations.NullMarked;
