/** Solves and checks the outcome tables, 64 positions to a word; docs/tables.md has the method. */
@NullMarked
package org.sanwu.analysis.endgames.outcomes.solver;

import org.jspecify.annotations.NullMarked;
