package org.sanwu.db.progress;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One pupil's record in one lesson.
 *
 * @param solved for each question answered rightly, whether that was at the first try and without help
 * @param aided the questions at which the pupil has had a hint or made a mistake
 * @param shown those whose answer was shown before it was found
 */
public record Progress(Optional<Bookmark> bookmark, Map<String, Boolean> solved, Set<String> aided, Set<String> shown) {
    public static final Progress NONE = new Progress(Optional.empty(), Map.of(), Set.of(), Set.of());

    /**
     * The node that was on show last: its chapter's index, and the moves that lead to it.
     *
     * @param position in notation; empty in a bookmark of the first release
     */
    public record Bookmark(int chapter, String moves, String position) {}

    public Progress {
        solved = Map.copyOf(solved);
        aided = Set.copyOf(aided);
        shown = Set.copyOf(shown);
    }
}
