/** A lesson is a study with teaching marks: diagrams, questions and claims. */
@NullMarked
package org.sanwu.puzzles.lesson.marks;

import org.jspecify.annotations.NullMarked;
