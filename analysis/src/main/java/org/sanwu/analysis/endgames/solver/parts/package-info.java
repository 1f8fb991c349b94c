/** Solves a unit with bans part by part, each from finished parts to a new one. docs/tables.md explains the method. */
@NullMarked
package org.sanwu.analysis.endgames.solver.parts;

import org.jspecify.annotations.NullMarked;
