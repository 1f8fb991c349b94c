package org.sanwu.analysis.endgames.blocks;

import java.nio.file.Path;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.tablebase.TableFault;

/** Names a file in a folder of tables. */
public interface FileId {
    /** Where the file lies in a folder of tables. */
    Path file(Path directory);

    /** How this release begins the file. */
    FileHeader header();

    /** The fault that tells of damage to the file. */
    Fault damaged(Path file, TableFault.Damage damage);
}
