/** The geometry of the boards: points, neighbours, patterns and symmetries. Supported API. */
@NullMarked
package org.sanwu.analysis.board;

import org.jspecify.annotations.NullMarked;
