/** Everything that a user reads, in English and Simplified Chinese. */
@NullMarked
package org.sanwu.app.text;

import org.jspecify.annotations.NullMarked;
