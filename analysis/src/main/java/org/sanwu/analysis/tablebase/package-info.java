/** Asking the endgame tables for values. Supported API. */
@NullMarked
package org.sanwu.analysis.tablebase;

import org.jspecify.annotations.NullMarked;
