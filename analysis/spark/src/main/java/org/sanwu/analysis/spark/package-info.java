/** Runs the solver's tasks on Apache Spark, which schedules them and retries those that fail. */
@NullMarked
package org.sanwu.analysis.spark;

import org.jspecify.annotations.NullMarked;
