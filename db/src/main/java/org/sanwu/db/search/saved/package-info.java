/** Queries that the user has saved. */
@NullMarked
package org.sanwu.db.search.saved;

import org.jspecify.annotations.NullMarked;
