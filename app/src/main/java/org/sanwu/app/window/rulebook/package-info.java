/** The rules of the three games, with diagrams and with our rulings marked. */
@NullMarked
package org.sanwu.app.window.rulebook;

import org.jspecify.annotations.NullMarked;
