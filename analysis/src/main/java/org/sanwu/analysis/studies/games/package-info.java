/** Chapters as games that were played, and the tree of many games. */
@NullMarked
package org.sanwu.analysis.studies.games;

import org.jspecify.annotations.NullMarked;
