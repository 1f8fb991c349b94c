/** Search through Lucene over every position of the solved tables. */
@NullMarked
package org.sanwu.db.search.scan;

import org.jspecify.annotations.NullMarked;
