package org.sanwu.analysis.engine.proving;

import java.util.List;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Rules;

/** Finds the least image of each successor of a position, and turns the position only once. It serves one thread. */
final class Images {
    private static final int COUNT = 16;

    private final List<Symmetry> symmetries;
    /** For each point and symmetry, the bits that placing a stone there flips. */
    private final long[] placed = new long[Placements.POINTS * COUNT];
    /** The same for taking one; the row of {@link Placements#NO_TAKE} is empty. */
    private final long[] taken = new long[(Placements.NO_TAKE + 1) * COUNT];

    private final long[] images = new long[COUNT];

    Images(Rules rules) {
        symmetries = rules.board().symmetries();
        for (int point = 0; point < Placements.POINTS; point++) {
            for (int i = 0; i < COUNT; i++) {
                long bit = symmetries.get(i).points(1 << point);
                placed[point * COUNT + i] = bit << 32;
                taken[point * COUNT + i] = rules.grey() ? bit << 32 : bit;
            }
        }
    }

    void startFrom(long at) {
        long handedOver = Placements.pass(at - (1 << Placements.POINTS));
        for (int i = 0; i < COUNT; i++) images[i] = Placements.image(handedOver, symmetries.get(i));
    }

    long leastAfter(int move) {
        int to = Placements.to(move) * COUNT;
        int take = Placements.take(move) * COUNT;
        long least = Long.MAX_VALUE;
        for (int i = 0; i < COUNT; i++) least = Math.min(least, images[i] ^ placed[to + i] ^ taken[take + i]);
        return least;
    }
}
