/** Finds the turning points of a game, says what went wrong there, and keeps that with the chapter. */
@NullMarked
package org.sanwu.analysis.engine.review;

import org.jspecify.annotations.NullMarked;
