/** Judging an answer by proof, and playing the other side. */
@NullMarked
package org.sanwu.puzzles.judging;

import org.jspecify.annotations.NullMarked;
