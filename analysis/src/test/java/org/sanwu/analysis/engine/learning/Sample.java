package org.sanwu.analysis.engine.learning;

import java.util.SplittableRandom;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.packed.BoardTables;
import org.sanwu.analysis.rules.packed.PackedPosition;

/** A position to learn from, with its expected result for the mover. */
public record Sample(PackedPosition position, float chance) {
    private static final int HELD_OUT_BITS = 4;

    /** Whether a position is of the sixteenth of all classes that is kept for tests, and never learned from. */
    public static boolean isHeldOut(PackedPosition position) {
        Symmetry symmetry = BoardTables.of(position.board).canonical(position);
        long stones = ((long) symmetry.points(position.own) << 32) | symmetry.points(position.enemy);
        return new SplittableRandom(stones).nextLong() >>> (Long.SIZE - HELD_OUT_BITS) == 0;
    }
}
