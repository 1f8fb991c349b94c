/** Opens a folder of table files for other programs. Supported API. */
@NullMarked
package org.sanwu.analysis.probing;

import org.jspecify.annotations.NullMarked;
