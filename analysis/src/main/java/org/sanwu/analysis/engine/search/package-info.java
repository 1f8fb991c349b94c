/** Search beyond the tables: exact questions, and estimates where nothing can be proved. */
@NullMarked
package org.sanwu.analysis.engine.search;

import org.jspecify.annotations.NullMarked;
