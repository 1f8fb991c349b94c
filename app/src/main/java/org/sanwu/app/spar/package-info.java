/** Playing against the computer. */
@NullMarked
package org.sanwu.app.spar;

import org.jspecify.annotations.NullMarked;
