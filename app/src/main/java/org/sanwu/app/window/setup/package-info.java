/** The editor in which any position is painted, pasted or typed. */
@NullMarked
package org.sanwu.app.window.setup;

import org.jspecify.annotations.NullMarked;
