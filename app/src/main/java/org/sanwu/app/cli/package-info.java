/** The command line: a thin front on the same services as the window. */
@NullMarked
package org.sanwu.app.cli;

import org.jspecify.annotations.NullMarked;
