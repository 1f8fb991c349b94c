/** Finding good puzzles in tables, search hits, games and self-play. */
@NullMarked
package org.sanwu.puzzles.mining;

import org.jspecify.annotations.NullMarked;
