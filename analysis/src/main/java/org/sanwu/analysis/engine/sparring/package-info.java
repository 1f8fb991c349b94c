/** Practice games against the computer. */
@NullMarked
package org.sanwu.analysis.engine.sparring;

import org.jspecify.annotations.NullMarked;
