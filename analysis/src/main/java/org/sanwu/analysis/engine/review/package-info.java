/** Goes through a game or a tree and finds the moves that changed the result. */
@NullMarked
package org.sanwu.analysis.engine.review;

import org.jspecify.annotations.NullMarked;
