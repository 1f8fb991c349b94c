package org.sanwu.db.library;

import org.sanwu.analysis.studies.tree.Study;

/** A study as the library held it at a revision. */
public record StoredStudy(long id, long revision, Study study) {}
