/** The Search page, and the tool that asks questions of the position on the analysis board. */
@NullMarked
package org.sanwu.app.window.search;

import org.jspecify.annotations.NullMarked;
