package org.sanwu.db.catalogue;

import org.sanwu.analysis.tablebase.Material;

/**
 * A solved table. Won, drawn and lost count raw ban-free placements; a longest win or loss that does not exist is -1.
 *
 * @param mutualZugzwangs in classes
 */
public record TableRow(
        Material material,
        long classes,
        long won,
        long drawn,
        long lost,
        int longestWin,
        int longestLoss,
        long mutualZugzwangs,
        long bytes,
        int checksum) {}
