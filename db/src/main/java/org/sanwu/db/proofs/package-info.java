/** Costly proofs, kept so that they are made only once. */
@NullMarked
package org.sanwu.db.proofs;

import org.jspecify.annotations.NullMarked;
