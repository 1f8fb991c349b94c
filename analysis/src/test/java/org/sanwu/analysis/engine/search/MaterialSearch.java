package org.sanwu.analysis.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.packed.MoveGenerator;
import org.sanwu.analysis.rules.packed.PackedMove;
import org.sanwu.analysis.rules.packed.PackedPosition;

/** The yardstick of strength: four plies of alpha-beta that count stones and see the end of the game. */
final class MaterialSearch {
    private static final int PLIES = 4;
    private static final int WON = 1000;

    private final long[][] moves = new long[PLIES][MoveGenerator.MAX_MOVES];
    private final Random random;

    MaterialSearch(Random random) {
        this.random = random;
    }

    /** One of the best moves, at random. */
    Move choose(Position position) {
        List<Move> legal = new ArrayList<>(position.legalMoves());
        Collections.shuffle(legal, random);
        Move best = legal.get(0);
        int alpha = -2 * WON;
        for (Move move : legal) {
            int score = score(PackedPosition.of(position), PackedMove.pack(move), PLIES - 1, alpha, 2 * WON);
            if (score > alpha) {
                alpha = score;
                best = move;
            }
        }
        return best;
    }

    private int score(PackedPosition position, long move, int depth, int alpha, int beta) {
        PackedPosition child = new PackedPosition(position.rules);
        child.set(position);
        child.play(move);
        return child.turn == position.turn ? search(child, depth, alpha, beta) : -search(child, depth, -beta, -alpha);
    }

    private int search(PackedPosition position, int depth, int alpha, int beta) {
        Result result = position.result();
        if (result == Result.DRAW) return 0;
        if (result != null) return result == Result.winFor(position.turn) ? WON + depth : -WON - depth;
        if (depth == 0) return position.ownCount() - position.enemyCount();
        int count = MoveGenerator.generate(position, moves[depth]);
        int best = alpha;
        for (int i = 0; i < count && best < beta; i++) {
            best = Math.max(best, score(position, moves[depth][i], depth - 1, best, beta));
        }
        return best;
    }
}
