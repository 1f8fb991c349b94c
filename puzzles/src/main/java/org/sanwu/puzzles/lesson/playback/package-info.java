/** A lesson as a pupil walks through it. */
@NullMarked
package org.sanwu.puzzles.lesson.playback;

import org.jspecify.annotations.NullMarked;
