/** The themes, icons and small components that make all pages look alike. */
@NullMarked
package org.sanwu.app.window.shell.look;

import org.jspecify.annotations.NullMarked;
