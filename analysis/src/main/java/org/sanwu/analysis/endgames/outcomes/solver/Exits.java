package org.sanwu.analysis.endgames.outcomes.solver;

import static org.sanwu.analysis.endgames.outcomes.solver.Planes.ATTACKER;
import static org.sanwu.analysis.endgames.outcomes.solver.Planes.DEFENDER;

import java.awt.Cursor;
import java.util.Arrays;
import org.sanwu.analysis.endgames.outcomes.LayerId;

/**
 * Finds where a side does well whatever the layer's quiet slides are worth: by a slide that takes, by a pass, or
 * because the game is over. One for each thread.
 */
final class Exits {
    private final Planes survives;
    private final Planes exits;
    private final Variables variables;
    private final SlidePlans.Cursor slides;
    private final Planes.Limits limits;
    private final boolean passes;
    private final long[] reply;
    private final long[] forming;
    private final long[][] good;

    /** Reads what {@link Takes} has put into {@code survives}. */
    Exits(LayerId id, Planes survives, Planes exits, Variables variables, SlidePlans plans) {
        this.survives = survives;
        this.exits = exits;
        this.variables = variables;
        slides = plans.new Cursor();
        limits = new Planes.Limits(id);
        passes = id.rules().hasTakePhases();
        reply = new long[exits.words];
        forming = new long[exits.words];
        good = new long[2][exits.words];
    }

    void settle(int slice) {
        Arrays.fill(good[DEFENDER], 0);
        Arrays.fill(good[ATTACKER], 0);
        int mobile = 0;
        for (slides.start(slice); slides.hasSlide(); slides.next()) {
            mobile |= 1 << slides.stone();
            if (slides.patterns() == 0) continue;
            slides.loadReply(survives, reply);
            Arrays.fill(forming, 0);
            slides.markForming(variables, forming);
            for (int w = 0; w < reply.length; w++) reply[w] |= ~forming[w];
            variables.addUnless(reply, slides.stone(), good[DEFENDER], good[ATTACKER]);
        }
        for (int side = DEFENDER; side <= ATTACKER; side++) {
            if (passes) addPass(slice, side, mobile);
            System.arraycopy(good[side], 0, exits.bits, exits.start(slice, side), exits.words);
        }
        exits.finish(slice, limits);
    }

    /** A side is blocked where the other has every stone that can slide. It loses a stone and is to move again. */
    private void addPass(int slice, int side, int mobile) {
        int start = survives.start(slice, side);
        for (int w = 0; w < exits.words; w++)
            good[side][w] |= variables.allOf(1 - side, mobile, w) & survives.bits[start + w];
    }
}
