/** What is drawn from all hits of a query: a split count, a map of the board and rules of thumb. */
@NullMarked
package org.sanwu.app.window.search.theory;

import org.jspecify.annotations.NullMarked;
