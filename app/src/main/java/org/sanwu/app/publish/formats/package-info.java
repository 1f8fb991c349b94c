/** The files that a lesson is exported to. */
@NullMarked
package org.sanwu.app.publish.formats;

import org.jspecify.annotations.NullMarked;
