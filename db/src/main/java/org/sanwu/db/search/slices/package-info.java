/** The kinds of table that a search can scan, behind one interface. */
@NullMarked
package org.sanwu.db.search.slices;

import org.jspecify.annotations.NullMarked;
