/** Checksums on the rows of the database, and the rescue of those that are sound. Plain JDBC, as it runs before jOOQ has loaded. */
@NullMarked
package org.sanwu.db.integrity;

import org.jspecify.annotations.NullMarked;
