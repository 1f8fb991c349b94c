/** The Library page, and the ways in and out of the library: import, export, backup and restore. */
@NullMarked
package org.sanwu.app.window.library;

import org.jspecify.annotations.NullMarked;
