/** The Tables page: what is solved, what it holds, and solving and keeping the files. */
@NullMarked
package org.sanwu.app.window.tables;

import org.jspecify.annotations.NullMarked;
