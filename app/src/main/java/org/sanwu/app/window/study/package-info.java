/** The Analyse page: a study's chapters and tree, the board, and what the tables say of it. */
@NullMarked
package org.sanwu.app.window.study;

import org.jspecify.annotations.NullMarked;
