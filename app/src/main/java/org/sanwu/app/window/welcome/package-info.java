/** The page on which the first start opens. */
@NullMarked
package org.sanwu.app.window.welcome;

import org.jspecify.annotations.NullMarked;
