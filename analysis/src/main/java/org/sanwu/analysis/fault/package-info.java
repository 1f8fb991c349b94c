/** Typed faults. The lower modules say what went wrong; the application finds the words. Supported API. */
@NullMarked
package org.sanwu.analysis.fault;

import org.jspecify.annotations.NullMarked;
