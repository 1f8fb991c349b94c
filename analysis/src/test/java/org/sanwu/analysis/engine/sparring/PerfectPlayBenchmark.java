package org.sanwu.analysis.engine.sparring;

import java.nio.file.Path;
import java.util.Random;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.RandomPositions;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Result;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.Monitor;

/**
 * The perfect opponent against the engine at 20,000 nodes a move, from random won positions, in both phases. The arguments are a folder with the
 * outcome tables of Cheng San Qi, and the number of games.
 */
public final class PerfectPlayBenchmark {
    private PerfectPlayBenchmark() {}

    public static void main(String[] args) {
        Rules rules = Game.CHENGSAN.rules();
        KnownValues known = KnownValues.of(TableStore.open(Path.of(args[0])));
        int games = Integer.parseInt(args[1]);
        Random random = new Random(1);
        Opponent opponent = new Opponent(known, random);
        int won = 0;
        int longest = 0;
        long slowest = 0;
        for (int played = 0; played < games; ) {
            Position start = played % 2 == 0
                    ? RandomPositions.wander(rules.start(), 12 + random.nextInt(12), random)
                    : RandomPositions.endgame(rules, 5 + random.nextInt(7), 5 + random.nextInt(7), random);
            Proof value = known.values(Monitor.NONE)
                    .settle(start, SearchLimit.NONE.time())
                    .orElseThrow();
            if (start.result().isPresent() || value.outcome() != Outcome.WIN) continue;
            PracticeGame game = PracticeGame.from(start);
            while (game.result().isEmpty()) {
                boolean perfect = game.position().turn() == start.turn();
                long before = System.nanoTime();
                game = game.play(
                        perfect
                                ? opponent.choose(game, Strength.PERFECT, Monitor.NONE)
                                : new Engine(ValueLookup.NONE)
                                        .choose(game.positions(), SearchLimit.ofNodes(20_000), Monitor.NONE));
                if (perfect) slowest = Math.max(slowest, System.nanoTime() - before);
            }
            played++;
            if (game.result().orElseThrow() == Result.winFor(start.turn())) won++;
            System.out.println(start + ": " + game.result().orElseThrow() + " in "
                    + game.moves().size() + " plies");
            longest = Math.max(longest, game.moves().size());
        }
        System.out.printf(
                "won %d of %d; longest game %d plies; slowest move %.1f s%n", won, games, longest, slowest / 1e9);
    }
}
