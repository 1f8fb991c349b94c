/** Reads rules names, positions and moves. Each value's toString() writes it. Supported API. */
@NullMarked
package org.sanwu.analysis.notation;

import org.jspecify.annotations.NullMarked;
