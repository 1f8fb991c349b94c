/** Studies as immutable trees of variations. An edit copies the path to the root and shares the rest, and nothing recurses as deep as a line is long. */
@NullMarked
package org.sanwu.analysis.studies.tree;

import org.jspecify.annotations.NullMarked;
