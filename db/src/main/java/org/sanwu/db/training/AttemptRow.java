package org.sanwu.db.training;

import java.time.Instant;

/** A stored attempt at a puzzle, with the pupil's rating after it. */
public record AttemptRow(
        String id,
        Instant at,
        String puzzle,
        String themes,
        String grade,
        double rating,
        double deviation,
        double volatility) {}
