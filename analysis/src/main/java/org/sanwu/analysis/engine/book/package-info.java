/** Proved results of opening positions, which are shipped with the program and need no table. */
@NullMarked
package org.sanwu.analysis.engine.book;

import org.jspecify.annotations.NullMarked;
