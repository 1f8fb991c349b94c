/** The stored Lucene index over the user's studies, the puzzles and the notable positions. */
@NullMarked
package org.sanwu.db.index;

import org.jspecify.annotations.NullMarked;
