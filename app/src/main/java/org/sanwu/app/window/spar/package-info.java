/** Playing against the computer, or another person on the same board. */
@NullMarked
package org.sanwu.app.window.spar;

import org.jspecify.annotations.NullMarked;
