/** Table files and the folder that holds them. */
@NullMarked
package org.sanwu.analysis.tables;

import org.jspecify.annotations.NullMarked;
