package org.sanwu.analysis.endgames.outcomes;

import org.sanwu.analysis.fault.Reason;
import org.sanwu.analysis.tablebase.TableFault;

/** What can be wrong with the outcome tables or with solving them. Each constant lists its details. */
public enum OutcomeFault implements Reason {
    /** The rules, which have bans, and the same without them. */
    HAS_BANS,
    /** The number of stones given, the fewest, the most. */
    NO_SUCH_LAYER,
    /** The rules, the stones. */
    NOT_SOLVED,
    /** The rules, the stones, the file, the {@link TableFault.Damage}. */
    DAMAGED,
    /** The stones, the position, its stored outcome, the outcome that its successors give. */
    WRONG_OUTCOME,
    /** The table whose counts differ from those of the table with lengths. */
    WRONG_COUNTS,
    /** The stones, the memory needed, the memory allowed, the most stones that fit. */
    TOO_LITTLE_MEMORY,
    /** The stones, the disk space needed, the space that is free, the most stones that fit. */
    TOO_LITTLE_DISK,
    /** The stones, the memory or disk space needed, what there is. */
    NOTHING_FITS;

    @Override
    public boolean badInput() {
        return this == HAS_BANS || this == NO_SUCH_LAYER;
    }
}
