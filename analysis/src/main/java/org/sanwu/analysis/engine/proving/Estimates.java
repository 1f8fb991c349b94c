package org.sanwu.analysis.engine.proving;

import java.util.List;
import org.sanwu.analysis.engine.learning.Evaluator;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;
import org.sanwu.analysis.values.ValueLookup;

/**
 * Puts the engine's learned estimate to work on the order of moves. It helps only where the result is in doubt: with a
 * clear lead the best-looking move leads to a larger proof than {@link MoveOrder}'s steady one. It serves one thread.
 */
final class Estimates {
    private static final int IN_DOUBT = 3 * Evaluator.STONE / 2;
    /** From so many placements left, a wrong first try costs more than a search by the engine. */
    private static final int SEARCHED_FROM = 19;

    private static final int LEAST_DEPTH = 5;
    private static final int MOST_DEPTH = 9;
    private static final int LINES = 2;

    private final Evaluator evaluator;
    private final PackedPosition packed;

    Estimates(Rules rules) {
        evaluator = Evaluator.of(rules);
        packed = new PackedPosition(rules);
        packed.phase = Phase.PLACE;
    }

    /** For the side to move. */
    int estimate(long at) {
        packed.own = Placements.own(at);
        packed.enemy = Placements.enemy(at);
        packed.grey = Placements.grey(at);
        packed.ownHand = Placements.ownHand(at);
        packed.enemyHand = Placements.enemyHand(at);
        return evaluator.score(packed);
    }

    /** Whether the mover will likely get what is asked: a level position holds a draw, and does not win. */
    boolean expectsYes(long at, int asked) {
        int draw = Bounds.yes(Bounds.DRAW) & asked;
        return estimate(at) >= (draw == asked ? -Evaluator.STONE : draw == 0 ? Evaluator.STONE / 2 : 0);
    }

    boolean isInDoubt(long at) {
        return Math.abs(estimate(at)) < IN_DOUBT;
    }

    /** The engine's choices, best first; none where searching would not pay. */
    List<Integer> favourites(long at, ProofTask proof) {
        int left = Placements.left(at);
        if (left < SEARCHED_FROM || !isInDoubt(at)) return List.of();
        SearchLimit limit = SearchLimit.ofDepth(Math.min(MOST_DEPTH, LEAST_DEPTH + left - SEARCHED_FROM));
        return new Engine(ValueLookup.NONE)
                .analyse(proof.position(at), limit, LINES, proof::isStopped, each -> {}).lines().stream()
                        .map(line -> Placements.pack(line.first()))
                        .toList();
    }
}
