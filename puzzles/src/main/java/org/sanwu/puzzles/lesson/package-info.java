/** A lesson is a study with teaching marks: diagrams, questions and claims, and what the solver makes of them. */
@NullMarked
package org.sanwu.puzzles.lesson;

import org.jspecify.annotations.NullMarked;
