/** The courses that ship with the program. */
@NullMarked
package org.sanwu.puzzles.course;

import org.jspecify.annotations.NullMarked;
