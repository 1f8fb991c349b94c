/** What both kinds of table file share: the header, checksummed blocks, the cache and the open files. */
@NullMarked
package org.sanwu.analysis.endgames.blocks;

import org.jspecify.annotations.NullMarked;
