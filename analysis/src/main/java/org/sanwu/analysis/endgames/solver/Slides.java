package org.sanwu.analysis.endgames.solver;

import org.sanwu.analysis.endgames.files.ValueCode;

/**
 * The mover's slides inside one work slice, where the waiting side's stones are fixed. One for each thread; every
 * method but {@link #enter} works on the slice last entered.
 */
interface Slides {

    void enter(int slice);

    /**
     * The first pass. Writes each slot's number of slides to {@code open}, lists in {@code closers} the slots whose
     * formation can be reached by a slide that takes, and returns how many those are.
     */
    int survey(byte[] open, int start, int[] closers);

    /** For each of those slots, the enemy's {@link ValueCode} after the best take. */
    void bestTakes(int[] closers, int count, SmallerTables smaller, int[] codes);

    /**
     * Un-moves the ascending slots, all lost or all won for the enemy, along the slides that take or those that do not.
     * A lost one decides its predecessors; a won one counts down their open slides. Writes the formations that this
     * decides to {@code decided}, returns their number, and spoils {@code slots}.
     */
    int unmove(int[] slots, int count, boolean taking, boolean lost, byte[] open, int start, int[] decided);
}
