/** The user's studies: stored, listed, saved edit by edit, and binned. */
@NullMarked
package org.sanwu.db.library;

import org.jspecify.annotations.NullMarked;
