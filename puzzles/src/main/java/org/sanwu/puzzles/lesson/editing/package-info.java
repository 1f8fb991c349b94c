/** An author's larger edits: rearranging chapters, another start position, and the goal that fits an answer. */
@NullMarked
package org.sanwu.puzzles.lesson.editing;

import org.jspecify.annotations.NullMarked;
