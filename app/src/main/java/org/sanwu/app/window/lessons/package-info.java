/** Writing, checking, presenting and playing lessons in the window. */
@NullMarked
package org.sanwu.app.window.lessons;

import org.jspecify.annotations.NullMarked;
