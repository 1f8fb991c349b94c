/** Puzzle sets, pupils and their attempts, as rows. */
@NullMarked
package org.sanwu.db.training;

import org.jspecify.annotations.NullMarked;
