/** The soundness report for composers. */
@NullMarked
package org.sanwu.puzzles.composing;

import org.jspecify.annotations.NullMarked;
