/** Playing against the computer. */
@NullMarked
package org.sanwu.app.window.spar;

import org.jspecify.annotations.NullMarked;
