package org.sanwu.analysis.endgames.outcomes.solver;

import static org.sanwu.analysis.endgames.outcomes.solver.Planes.ATTACKER;
import static org.sanwu.analysis.endgames.outcomes.solver.Planes.DEFENDER;

import java.awt.Cursor;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.outcomes.Colourings;

/**
 * Brings a slice up to date with its neighbours. The attacker's cube only grows and the defender's only shrinks, so a
 * neighbour that another thread is writing may be read at any moment. One for each thread.
 */
final class Sweeper {
    private final Planes planes;
    private final Planes exits;
    private final Variables variables;
    private final SlidePlans.Cursor slides;
    private final long[] reply;
    private final long[][] good;

    Sweeper(Planes planes, Planes exits, Variables variables, SlidePlans plans) {
        this.planes = planes;
        this.exits = exits;
        this.variables = variables;
        slides = plans.new Cursor();
        reply = new long[planes.words];
        good = new long[2][planes.words];
    }

    /** Returns how many positions it decided, and tells {@code follower} of each. */
    long sweep(int slice, @Nullable Follower follower) {
        System.arraycopy(exits.bits, exits.start(slice, DEFENDER), good[DEFENDER], 0, planes.words);
        System.arraycopy(planes.bits, planes.start(slice, ATTACKER), good[ATTACKER], 0, planes.words);
        for (slides.start(slice); slides.hasSlide(); slides.next()) {
            slides.loadReply(planes, reply);
            slides.markForming(variables, reply);
            variables.addUnless(reply, slides.stone(), good[DEFENDER], good[ATTACKER]);
        }
        return store(slice, DEFENDER, follower) + store(slice, ATTACKER, follower);
    }

    private long store(int slice, int side, @Nullable Follower follower) {
        long[] bits = planes.bits;
        long[] cube = good[side];
        int start = planes.start(slice, side);
        int decided = 0;
        for (int w = 0; w < cube.length; w++) decided += Long.bitCount(bits[start + w] ^ cube[w]);
        if (decided == 0) return 0;
        for (int w = 0; follower != null && w < cube.length; w++) {
            for (long changed = bits[start + w] ^ cube[w]; changed != 0; changed &= changed - 1) {
                follower.add(slice, side, (w << Colourings.INNER) | Long.numberOfTrailingZeros(changed));
            }
        }
        System.arraycopy(cube, 0, bits, start, cube.length);
        return decided;
    }
}
