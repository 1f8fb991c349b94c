/** Retrograde analysis of positions without bans, one depth in each round. */
@NullMarked
package org.sanwu.analysis.endgames.solver.rounds;

import org.jspecify.annotations.NullMarked;
