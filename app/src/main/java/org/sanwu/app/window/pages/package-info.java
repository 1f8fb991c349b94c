/** Puts the pages into the window. They depend on the shell, so the shell cannot name them. */
@NullMarked
package org.sanwu.app.window.pages;

import org.jspecify.annotations.NullMarked;
