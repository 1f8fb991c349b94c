/** The Class page: pupils, assignments, handing in, and what the class got wrong. */
@NullMarked
package org.sanwu.app.window.homework;

import org.jspecify.annotations.NullMarked;
