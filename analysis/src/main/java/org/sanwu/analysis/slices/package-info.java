/** How positions are numbered: one side's formation picks a slice, the other side's a slot in it. */
@NullMarked
package org.sanwu.analysis.slices;

import org.jspecify.annotations.NullMarked;
