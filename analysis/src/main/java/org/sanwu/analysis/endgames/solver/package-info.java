/** The retrograde solver and its checker. docs/tables.md explains the method. */
@NullMarked
package org.sanwu.analysis.endgames.solver;

import org.jspecify.annotations.NullMarked;
