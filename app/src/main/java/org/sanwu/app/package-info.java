/** The program's entry point. */
@NullMarked
package org.sanwu.app;

import org.jspecify.annotations.NullMarked;
