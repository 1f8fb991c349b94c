package org.sanwu.analysis.engine.proving;

import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;

/** Names a placing position of the 24-point board and all its symmetric images by one number. Book files hold these. */
public final class PlacingKey {
    private static final int HALF_BITS = 28;
    private static final long BLACK_TO_MOVE = 1L << (2 * HALF_BITS);

    private PlacingKey() {}

    /** A number of 57 bits, for a position that the prover {@linkplain PlacingProver#covers covers}. */
    public static long of(Position position) {
        long least = Placements.least(Placements.of(position), position.board().symmetries());
        return Placements.key(least) | (position.turn() == Side.BLACK ? BLACK_TO_MOVE : 0);
    }

    /** The one image that stands for all. */
    public static Position position(long key, Rules rules) {
        long half = (1L << HALF_BITS) - 1;
        long at = (key & half) | (((key >>> HALF_BITS) & half) << 32);
        return Placements.position(at, rules, (key & BLACK_TO_MOVE) == 0 ? Side.WHITE : Side.BLACK);
    }
}
