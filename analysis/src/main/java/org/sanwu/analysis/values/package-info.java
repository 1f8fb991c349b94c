/** What is known of a position, and the sources that know it without a search. */
@NullMarked
package org.sanwu.analysis.values;

import org.jspecify.annotations.NullMarked;
