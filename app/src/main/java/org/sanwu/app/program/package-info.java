/** What both fronts know of the running program: its version and its crash log. */
@NullMarked
package org.sanwu.app.program;

import org.jspecify.annotations.NullMarked;
