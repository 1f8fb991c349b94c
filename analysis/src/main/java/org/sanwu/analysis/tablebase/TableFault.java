package org.sanwu.analysis.tablebase;

import org.sanwu.analysis.fault.Reason;

/** What can be wrong with a table or with solving one. Each constant lists its details. */
public enum TableFault implements Reason {
    /** The text, the rules, the most stones of a side. */
    NO_SUCH_TABLE,
    /** The rules, the table. */
    NOT_SOLVED,
    /** The rules, the table, the file, the {@link Damage}. */
    DAMAGED,
    /** The file, its format version. */
    NEWER_FORMAT,
    /** The table, the position, its stored value, the value that its successors give. */
    WRONG_VALUE,
    /** The table, the memory needed, the memory allowed, the largest table that fits. */
    TOO_LITTLE_MEMORY,
    /** The table, the disk space needed, the space that is free, the largest table that fits. */
    TOO_LITTLE_DISK,
    /** The table, the memory or disk space needed, what there is. */
    NOTHING_FITS,
    /** None. */
    NO_SPARK,
    /** The master, Spark's explanation. */
    SPARK_FAILED;

    /** How a table file is damaged. */
    public enum Damage {
        UNREADABLE,
        NOT_A_TABLE,
        OTHER_TABLE,
        TRUNCATED,
        CHECKSUM
    }

    @Override
    public boolean badInput() {
        return this == NO_SUCH_TABLE;
    }
}
