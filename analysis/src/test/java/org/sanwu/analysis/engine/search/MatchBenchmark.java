package org.sanwu.analysis.engine.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;

/**
 * The engine against the {@link ReleasedEngine}. Each opening is two random placements, played with both colours. A game
 * is drawn by the third repetition or after {@value #MOST_PLIES} plies.
 *
 * <p>Arguments: the released jar, the rules, how many games, and the milliseconds of CPU time a move.
 */
public final class MatchBenchmark {
    private static final int MOST_PLIES = 200;
    private static final int WARM_UP_GAMES = 4;

    private MatchBenchmark() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Contender released = new ReleasedEngine(args[0]);
        Rules rules = Notation.rules(args[1]);
        int millis = Integer.parseInt(args[3]);
        Random openings = new Random(1);
        List<Result> asWhite = new ArrayList<>();
        List<Result> asBlack = new ArrayList<>();
        for (int game = -WARM_UP_GAMES; game < Integer.parseInt(args[2]); game += 2) {
            Position opening = RandomPositions.wander(rules.start(), 2, openings);
            Result first = play(opening, Contender.current(), released, millis);
            Result second = play(opening, released, Contender.current(), millis);
            if (game < 0) continue;
            asWhite.add(first);
            asBlack.add(second);
        }
        double points = report(asWhite, Side.WHITE) + report(asBlack, Side.BLACK);
        System.out.printf("%s: %.1f%% at %d ms a move%n", rules, 50 * points / asWhite.size(), millis);
    }

    private static double report(List<Result> results, Side side) {
        int won = Collections.frequency(results, Result.winFor(side));
        int drawn = Collections.frequency(results, Result.DRAW);
        System.out.printf("as %s: %d won, %d drawn, %d lost%n", side, won, drawn, results.size() - won - drawn);
        return won + drawn / 2.0;
    }

    private static Result play(Position opening, Contender white, Contender black, int millis) {
        PracticeGame game = PracticeGame.from(opening);
        while (game.result().isEmpty() && game.moves().size() < MOST_PLIES) {
            game = game.play((game.position().turn() == Side.WHITE ? white : black).choose(game.positions(), millis));
        }
        return game.result().orElse(Result.DRAW);
    }
}
