/** How far each pupil has come in each lesson. */
@NullMarked
package org.sanwu.db.progress;

import org.jspecify.annotations.NullMarked;
