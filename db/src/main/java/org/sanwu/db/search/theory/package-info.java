/** From hits to theory: counts split by a field, maps of the board and rules of thumb. */
@NullMarked
package org.sanwu.db.search.theory;

import org.jspecify.annotations.NullMarked;
