/** The window around the pages, and the services that they share. */
@NullMarked
package org.sanwu.app.window.shell;

import org.jspecify.annotations.NullMarked;
