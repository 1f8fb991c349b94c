/** The exact result of placing positions on the 24-point board, by search down to the tables. */
@NullMarked
package org.sanwu.analysis.engine.proving;

import org.jspecify.annotations.NullMarked;
