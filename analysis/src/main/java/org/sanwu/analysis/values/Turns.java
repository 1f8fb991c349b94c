package org.sanwu.analysis.values;

import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.packed.PackedPosition;

/**
 * Converts between plies and one side's own turns. The sides do not always alternate: one with an empty hand is
 * skipped, and the last placer may slide first. The order never depends on the moves chosen.
 */
public final class Turns {
    private Turns() {}

    /** How many of the next plies are this side's. */
    public static int within(Position position, Side side, int plies) {
        int movers = ofMover(PackedPosition.of(position), plies);
        return side == position.turn() ? movers : plies - movers;
    }

    /** The most plies that hold no more than this many turns of the side. */
    public static int plies(Position position, Side side, int turns) {
        int plies = turns;
        while (within(position, side, plies + 1) <= turns) plies++;
        return plies;
    }

    /** How many of the next plies are those of the side to move. */
    public static int ofMover(PackedPosition position, int plies) {
        if (position.phase != Phase.PLACE) return (plies + 1) / 2;
        int placements = Math.min(plies, position.ownHand + position.enemyHand);
        int paired = Math.min(plies, 2 * Math.min(position.ownHand, position.enemyHand));
        int alone = position.ownHand > position.enemyHand ? placements - paired : 0;
        return (paired + 1) / 2 + alone + (plies - placements + (position.slidesFirst() ? 1 : 0)) / 2;
    }
}
