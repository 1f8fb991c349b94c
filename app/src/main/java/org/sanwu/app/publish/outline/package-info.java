/** A lesson in the order of reading, from which paper and slides are set. */
@NullMarked
package org.sanwu.app.publish.outline;

import org.jspecify.annotations.NullMarked;
