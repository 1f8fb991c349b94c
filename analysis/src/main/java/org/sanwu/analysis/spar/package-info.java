/** Practice games against the computer. */
@NullMarked
package org.sanwu.analysis.spar;

import org.jspecify.annotations.NullMarked;
