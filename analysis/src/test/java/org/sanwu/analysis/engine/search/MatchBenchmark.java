package org.sanwu.analysis.engine.search;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.ValueLookup;

/**
 * The engine, without tables, against {@link MaterialSearch}. Each opening is four random placements, played with both
 * colours. A game is drawn by the third repetition or after {@value #MOST_PLIES} plies.
 *
 * <p>Arguments, all optional: the games, such as {@code chengsan+wufu}; how many to play; the engine's milliseconds of
 * CPU time a move; the seed of the openings.
 */
public final class MatchBenchmark {
    private static final int MOST_PLIES = 200;
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private MatchBenchmark() {}

    public static void main(String[] args) {
        int games = args.length > 1 ? Integer.parseInt(args[1]) : 200;
        Duration time = Duration.ofMillis(args.length > 2 ? Long.parseLong(args[2]) : 100);
        long seed = args.length > 3 ? Long.parseLong(args[3]) : 1;
        for (String rules : (args.length > 0 ? args[0] : "chengsan+wufu").split("\\+", -1)) {
            match(Notation.rules(rules), games, time, seed);
        }
    }

    private static void match(Rules rules, int games, Duration time, long seed) {
        Random openings = new Random(seed);
        Map<Outcome, Integer> tally = new EnumMap<>(Map.of(Outcome.WIN, 0, Outcome.DRAW, 0, Outcome.LOSS, 0));
        long started = CLOCK.getCurrentThreadCpuTime();
        for (int pair = 0; pair < games / 2; pair++) {
            Position opening = RandomPositions.wander(rules.start(), 4, openings);
            for (Side engine : Side.values()) {
                Result result = play(opening, engine, time, new MaterialSearch(new Random(seed + pair)));
                tally.merge(Value.of(result, engine).outcome(), 1, Integer::sum);
            }
        }
        System.out.printf(
                "%s: %d won, %d drawn, %d lost, %.1f%% at %d ms a move (%.0f s of CPU)%n",
                rules,
                tally.get(Outcome.WIN),
                tally.get(Outcome.DRAW),
                tally.get(Outcome.LOSS),
                100 * (tally.get(Outcome.WIN) + tally.get(Outcome.DRAW) / 2.0) / (games / 2 * 2),
                time.toMillis(),
                (CLOCK.getCurrentThreadCpuTime() - started) / 1e9);
    }

    private static Result play(Position opening, Side side, Duration time, MaterialSearch yardstick) {
        Engine engine = new Engine(ValueLookup.NONE);
        // The node limit only sizes the engine's memory; the clock stops it long before.
        SearchLimit limit = SearchLimit.ofNodes(time.toMillis() * 20_000);
        PracticeGame game = PracticeGame.from(opening);
        while (game.result().isEmpty() && game.moves().size() < MOST_PLIES) {
            long deadline = CLOCK.getCurrentThreadCpuTime() + time.toNanos();
            game = game.play(
                    game.position().turn() == side
                            ? engine.choose(game.positions(), limit, () -> CLOCK.getCurrentThreadCpuTime() >= deadline)
                            : yardstick.choose(game.position()));
        }
        return game.result().orElse(Result.DRAW);
    }
}
