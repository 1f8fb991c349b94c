/** What can be asked of a position, and conditions on the answers. */
@NullMarked
package org.sanwu.analysis.endgames.features;

import org.jspecify.annotations.NullMarked;
