/** Assignments, and what the pupils have handed in. */
@NullMarked
package org.sanwu.db.homework;

import org.jspecify.annotations.NullMarked;
