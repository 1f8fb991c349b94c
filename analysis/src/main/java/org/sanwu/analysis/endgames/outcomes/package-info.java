/** Win, draw or loss for every position after placing: the files, one for each layer, and their probing. */
@NullMarked
package org.sanwu.analysis.endgames.outcomes;

import org.jspecify.annotations.NullMarked;
