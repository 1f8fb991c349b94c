/** What the solver makes of a lesson's marks. */
@NullMarked
package org.sanwu.puzzles.lesson.check;

import org.jspecify.annotations.NullMarked;
