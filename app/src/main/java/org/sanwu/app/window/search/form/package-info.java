/** A query as a drawing and plain controls. */
@NullMarked
package org.sanwu.app.window.search.form;

import org.jspecify.annotations.NullMarked;
