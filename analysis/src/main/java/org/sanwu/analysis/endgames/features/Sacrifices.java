package org.sanwu.analysis.endgames.features;

import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.tablebase.Material;

/**
 * The one definition of a sacrifice, for searches and puzzles: a move that takes nothing lets the enemy form a pattern
 * and take, where another move would have left it no take. For one thread.
 */
public final class Sacrifices {
    private final long[] moves = new long[MoveGenerator.MAX_MOVES];
    private final long[] replies = new long[MoveGenerator.MAX_MOVES];
    private final PackedPosition after;
    private final Slides slides;

    public Sacrifices(Rules rules) {
        after = new PackedPosition(rules);
        slides = new Slides(rules.board());
    }

    /** Whether a legal move offers a stone that could have been saved. */
    public boolean offers(PackedPosition position, long move) {
        if (PackedMove.takes(move) != 0 || isPastSaving(position) || !allowsTake(position, move)) return false;
        for (int i = MoveGenerator.generate(position, moves) - 1; i >= 0; i--) {
            if (!allowsTake(position, moves[i])) return true;
        }
        return false;
    }

    /** A shortcut for the common case: the mover cannot take, and no slide blocks every point on which the enemy would. */
    private boolean isPastSaving(PackedPosition position) {
        if (position.phase != Phase.MOVE || position.ownCount() <= Material.LEAST) return false;
        int targets = position.board.pointsOf(slides.threats(position, position.enemy, position.enemyBans))
                & position.vacant();
        if (targets == 0) return false;
        boolean blockable = Integer.bitCount(targets) == 1
                && (position.board.neighbours(Integer.numberOfTrailingZeros(targets)) & position.own) != 0;
        return !blockable && slides.threats(position, position.own, position.ownBans) == 0;
    }

    private boolean allowsTake(PackedPosition position, long move) {
        after.set(position);
        after.play(move);
        if (after.turn == position.turn) after.handOver();
        // A search asks this of millions of slides, for which listing the replies is too dear.
        if (after.phase == Phase.MOVE && Math.min(after.ownCount(), after.enemyCount()) >= Material.LEAST)
            return slides.threats(after, after.own, after.ownBans) != 0;
        return targets(after, replies) != 0;
    }

    /** The set of points on which the mover can form a pattern and take. The buffer is overwritten. */
    public static int targets(PackedPosition position, long[] buffer) {
        if (position.phase == Phase.PLACE && position.ownHand == 0) return 0;
        int targets = 0;
        for (int i = MoveGenerator.generate(position, buffer) - 1; i >= 0; i--) {
            int to = PackedMove.to(buffer[i]);
            if (PackedMove.takes(buffer[i]) != 0 && to != PackedMove.NOWHERE) targets |= 1 << to;
        }
        return targets;
    }
}
