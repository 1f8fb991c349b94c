/** The themes and the difficulty of a puzzle, read from its solution. */
@NullMarked
package org.sanwu.puzzles.grading;

import org.jspecify.annotations.NullMarked;
