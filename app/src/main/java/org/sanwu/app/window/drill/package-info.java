/** Drilling a tree as a repertoire, and the reminder of what is due. */
@NullMarked
package org.sanwu.app.window.drill;

import org.jspecify.annotations.NullMarked;
