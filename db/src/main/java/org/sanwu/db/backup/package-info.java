/** Everything that the user made, written to a folder of plain files and read back. */
@NullMarked
package org.sanwu.db.backup;

import org.jspecify.annotations.NullMarked;
