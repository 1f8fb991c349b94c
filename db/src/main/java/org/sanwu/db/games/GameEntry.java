package org.sanwu.db.games;

import org.sanwu.analysis.studies.games.PlayedGame;

/** A game, and where it stands in the library. */
public record GameEntry(long studyId, String studyTitle, String chapterId, PlayedGame game) {}
