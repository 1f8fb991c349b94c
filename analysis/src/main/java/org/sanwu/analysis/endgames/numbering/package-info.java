/** How positions are numbered: one side's formation picks a slice, the other side's a slot in it. */
@NullMarked
package org.sanwu.analysis.endgames.numbering;

import org.jspecify.annotations.NullMarked;
