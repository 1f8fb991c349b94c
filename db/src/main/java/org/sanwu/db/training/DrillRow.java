package org.sanwu.db.training;

import java.time.Instant;

/** A stored go at one position of a repertoire, with the study and chapter in which it was asked. */
public record DrillRow(Instant at, String card, boolean recalled, String studyKey, String chapterId) {}
