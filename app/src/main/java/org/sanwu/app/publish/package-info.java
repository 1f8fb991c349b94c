/** Lessons on paper and on the web: the PDF handout and the single HTML page. */
@NullMarked
package org.sanwu.app.publish;

import org.jspecify.annotations.NullMarked;
