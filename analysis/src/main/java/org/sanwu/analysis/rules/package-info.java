/** The rules of the three games: positions, moves and why one is refused. Supported API. */
@NullMarked
package org.sanwu.analysis.rules;

import org.jspecify.annotations.NullMarked;
