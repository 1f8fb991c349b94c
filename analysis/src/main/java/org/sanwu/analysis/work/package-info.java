/** What all long or lasting work shares: progress, cancelling and safe writes. */
@NullMarked
package org.sanwu.analysis.work;

import org.jspecify.annotations.NullMarked;
