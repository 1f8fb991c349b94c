/** Reads whatever record a user brings, in any encoding and from other programs too, and writes Sanmill's formats. */
@NullMarked
package org.sanwu.analysis.studies.records;

import org.jspecify.annotations.NullMarked;
