/** Studies as PGN: the writer, and a reader that forgives how people type and save it. */
@NullMarked
package org.sanwu.analysis.pgn;

import org.jspecify.annotations.NullMarked;
