/** Assignments for a class, the codes in which answers come back, and what the class got wrong. */
@NullMarked
package org.sanwu.puzzles.homework;

import org.jspecify.annotations.NullMarked;
