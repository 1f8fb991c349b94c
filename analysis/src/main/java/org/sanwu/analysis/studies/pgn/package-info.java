/** Studies as PGN: the writer, and a reader that forgives how people type and save it. */
@NullMarked
package org.sanwu.analysis.studies.pgn;

import org.jspecify.annotations.NullMarked;
