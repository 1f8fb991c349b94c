/** The learned estimate of a position: a small network for each board. */
@NullMarked
package org.sanwu.analysis.engine.learning;

import org.jspecify.annotations.NullMarked;
