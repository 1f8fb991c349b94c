package org.sanwu.db.integrity;

import org.sanwu.analysis.fault.Reason;

/** What damage has cost, as far as it could not be undone. */
public enum Harm implements Reason {
    /** The id and the title of a study of which a part is as an automatic backup had it. */
    STUDY_FROM_BACKUP,
    /** The id, the title, the number of chapters that are lost. */
    CHAPTERS_LOST,
    /** The id of a study that has only its chapters left, and its new title. */
    TITLE_LOST,
    /** The id and the title of a study whose chapters may have changed places. */
    ORDER_LOST,
    /** The table. */
    ROWS_FROM_BACKUP,
    /** The table. */
    ROWS_LOST,
    /** The file has lost its last changes, and no automatic backup has them. */
    LATEST_LOST
}
