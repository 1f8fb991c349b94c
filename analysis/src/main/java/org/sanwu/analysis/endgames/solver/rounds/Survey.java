package org.sanwu.analysis.endgames.solver.rounds;

/** The first pass, which learns what needs no round. One for each thread. */
public interface Survey {
    /** Tells of every position in a work slice, where the waiting side's formation is fixed. */
    void survey(int slice, Findings findings);
}
