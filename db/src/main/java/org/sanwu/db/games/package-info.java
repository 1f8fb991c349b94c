/** The library's games: their list, and what was played in each position. */
@NullMarked
package org.sanwu.db.games;

import org.jspecify.annotations.NullMarked;
