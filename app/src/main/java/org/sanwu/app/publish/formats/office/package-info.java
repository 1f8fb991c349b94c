/** Word and PowerPoint files, through Apache POI. */
@NullMarked
package org.sanwu.app.publish.formats.office;

import org.jspecify.annotations.NullMarked;
