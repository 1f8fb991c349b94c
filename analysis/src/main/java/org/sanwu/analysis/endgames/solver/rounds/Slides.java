package org.sanwu.analysis.endgames.solver.rounds;

import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.endgames.numbering.SliceIndex;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;

/**
 * The mover's slides inside one work slice, where the waiting side's stones are fixed. One for each thread; every
 * method but {@link #enter} works on the slice last entered.
 */
interface Slides {
    static Slides of(Rules rules, SliceIndex work) {
        if (rules.board() == Board.GRID) return new GridSlides(work);
        return rules.flying() && work.inner().size() == Material.LEAST ? new Flights(work) : new RingSlides(work);
    }

    /** The slice in which the waiting side leaves these points free. */
    void enter(int room);

    /**
     * The first pass. Writes each slot's number of slides to {@code open}, lists in {@code closers} the slots whose
     * formation can be reached by a slide that takes, and returns how many those are.
     */
    int survey(byte[] open, int start, int[] closers);

    /**
     * Un-moves the slots, all lost or all won for the enemy, along the slides that take or those that do not. A lost
     * one decides its predecessors; a won one counts down their open slides. Writes the slots that this decides to
     * {@code decided}, and returns their number.
     */
    int unmove(int[] slots, int count, boolean taking, boolean lost, byte[] open, int start, int[] decided);
}
