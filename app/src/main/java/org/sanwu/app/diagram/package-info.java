/** One description of a board picture, and the one painter that draws it on screen, on paper and into files. */
@NullMarked
package org.sanwu.app.diagram;

import org.jspecify.annotations.NullMarked;
