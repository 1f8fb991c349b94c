/** The one place to ask what a position is worth. */
@NullMarked
package org.sanwu.analysis.values.service;

import org.jspecify.annotations.NullMarked;
