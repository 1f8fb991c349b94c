package org.sanwu.puzzles.mining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.values.service.Values;
import org.sanwu.puzzles.puzzle.Puzzle;

/** Mines the {@link Tactics} of games for a {@link Miner}. */
final class GameMiner {
    /** The fewest plies between two puzzles of one game, or one would be the sequel of the other. */
    private static final int APART = 5;

    /** After so many games in a row without a puzzle, times the effort, there are taken to be no more. */
    private static final int MOST_BARREN = 1000;

    private final MiningPlan plan;
    private final Miner miner;
    private final Values values;
    private final Tactics tactics;

    GameMiner(MiningPlan plan, Miner miner, Values values) {
        this.plan = plan;
        this.miner = miner;
        this.values = values;
        tactics = new Tactics(values);
    }

    /** Plays games until it has so many puzzles, each {@link Rung} with its share of them. */
    void realGames(int count) {
        RealGames games = new RealGames(plan.rules(), plan.seed());
        Random random = new Random(plan.seed());
        Quotas quotas = new Quotas(
                Rung.of(plan.rules(), values.known().canSettle(plan.rules().start()), plan.level()), plan, count);
        for (int barren = 0; !quotas.isFull() && barren < MOST_BARREN * plan.effort(); barren++) {
            PracticeGame game = games.next(values.monitor());
            quotas.countGame();
            List<Integer> plies = new ArrayList<>(
                    IntStream.range(0, game.moves().size()).boxed().toList());
            Collections.shuffle(plies, random);
            List<Integer> used = new ArrayList<>();
            for (int ply : plies) {
                if (used.stream().anyMatch(other -> Math.abs(other - ply) < APART)) continue;
                Position position = game.positions().get(ply);
                Optional<Puzzle> found = tactics.of(
                        position,
                        goal -> quotas.hasRoom(position, goal),
                        puzzle -> plan.wants(puzzle) && quotas.hasRoom(puzzle));
                if (found.isEmpty() || !miner.keep(found.get(), game.moves().subList(0, ply))) continue;
                quotas.add(found.get());
                used.add(ply);
                barren = 0;
            }
        }
    }

    /** Fills the set from these games' main lines: first with what a player missed, and then with what one found. */
    void ownGames(Stream<Chapter> games) {
        List<Puzzle> seenByPlayer = new ArrayList<>();
        for (Iterator<Chapter> rest = games.iterator(); rest.hasNext() && miner.lacking() > 0; ) {
            Chapter game = rest.next();
            Position position = game.start();
            for (Move played : game.root().mainLine()) {
                tactics.of(position, goal -> miner.lacking() > 0, plan::wants).ifPresent(puzzle -> {
                    if (tactics.solves(puzzle, played)) seenByPlayer.add(puzzle);
                    else miner.keep(puzzle, List.of());
                });
                position = position.playUnchecked(played);
            }
        }
        Variety variety = new Variety();
        while (miner.lacking() > 0 && !seenByPlayer.isEmpty()) miner.keep(variety.pick(seenByPlayer), List.of());
    }
}
