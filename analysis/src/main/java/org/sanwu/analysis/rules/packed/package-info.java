/** The rules on primitives, for hot loops. Position is a safe face on this. Internal. */
@NullMarked
package org.sanwu.analysis.rules.packed;

import org.jspecify.annotations.NullMarked;
