/** Table files and the folder that holds them. */
@NullMarked
package org.sanwu.analysis.endgames.files;

import org.jspecify.annotations.NullMarked;
