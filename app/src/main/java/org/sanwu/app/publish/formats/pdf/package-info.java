/** The PDF, and printing it. */
@NullMarked
package org.sanwu.app.publish.formats.pdf;

import org.jspecify.annotations.NullMarked;
