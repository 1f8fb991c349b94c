package org.sanwu.app.window.library;

import org.sanwu.analysis.studies.tree.Study;

/** What an import asks of the Puzzles page. */
public interface PuzzleImport {
    /** Proves the puzzles of a study or a pack, stores them as a set, and reports to the user. */
    void importSet(Study study);
}
