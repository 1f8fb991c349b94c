/** The query language, and search through Lucene over every position of the solved tables. */
@NullMarked
package org.sanwu.db.search;

import org.jspecify.annotations.NullMarked;
