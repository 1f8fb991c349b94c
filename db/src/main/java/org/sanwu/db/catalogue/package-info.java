/** The index of solved tables in H2: their counts, histograms and notable positions. */
@NullMarked
package org.sanwu.db.catalogue;

import org.jspecify.annotations.NullMarked;
