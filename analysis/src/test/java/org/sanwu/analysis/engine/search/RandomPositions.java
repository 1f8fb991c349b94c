package org.sanwu.analysis.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;

/** Seeded positions for the engine's tests and benchmarks. */
public final class RandomPositions {
    private RandomPositions() {}

    /** An unfinished position after placing, with White to slide. */
    public static Position endgame(Rules rules, int white, int black, Random random) {
        while (true) {
            Position position = scatter(rules, white, black, 0, random).validate();
            if (position.result().isEmpty()) return position;
        }
    }

    /** A crowded board with few live stones and at most four in hand, often unevenly, so that the end is near. */
    public static Position latePlacing(Rules rules, Random random) {
        while (true) {
            int white = 2 + random.nextInt(rules.grey() ? 4 : 8);
            int black = 2 + random.nextInt(rules.grey() ? 4 : 3);
            int grey = rules.grey() ? rules.board().size() - white - black - 4 - random.nextInt(3) : 0;
            Setup setup = scatter(rules, white, black, grey, random)
                    .withPhase(Phase.PLACE)
                    .withHands(random.nextInt(3), random.nextInt(3))
                    .withTurn(random.nextBoolean() ? Side.WHITE : Side.BLACK);
            if (setup.faults().isEmpty() && setup.validate().result().isEmpty()) return setup.validate();
        }
    }

    /** Random moves, fewer if the game ends. */
    public static Position wander(Position start, int plies, Random random) {
        Position position = start;
        for (int ply = 0; ply < plies && position.result().isEmpty(); ply++) {
            List<Move> moves = position.legalMoves();
            position = position.playUnchecked(moves.get(random.nextInt(moves.size())));
        }
        return position;
    }

    private static Setup scatter(Rules rules, int white, int black, int grey, Random random) {
        List<Point> points = new ArrayList<>(rules.board().points());
        Collections.shuffle(points, random);
        Setup setup = Setup.empty(rules);
        for (int i = 0; i < white + black + grey; i++) {
            setup = setup.with(points.get(i), i < white ? Stone.WHITE : i < white + black ? Stone.BLACK : Stone.GREY);
        }
        return setup;
    }
}
