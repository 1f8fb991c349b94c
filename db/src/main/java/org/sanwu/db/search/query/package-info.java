/** The query language: from text to a condition on positions. */
@NullMarked
package org.sanwu.db.search.query;

import org.jspecify.annotations.NullMarked;
