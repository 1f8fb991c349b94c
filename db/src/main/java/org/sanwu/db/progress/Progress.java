package org.sanwu.db.progress;

import java.util.Map;
import java.util.Optional;

/**
 * One pupil's record in one lesson.
 *
 * @param solved for each question answered rightly, whether that was at the first try and without help
 */
public record Progress(Optional<Bookmark> bookmark, Map<String, Boolean> solved) {
    public static final Progress NONE = new Progress(Optional.empty(), Map.of());

    /** The node that was on show last: its chapter's index, and the moves that lead to it. */
    public record Bookmark(int chapter, String moves) {}

    public Progress {
        solved = Map.copyOf(solved);
    }
}
