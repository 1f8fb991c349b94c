package org.sanwu.analysis.engine.review;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.engine.book.Book;
import org.sanwu.analysis.engine.proving.Endings;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.search.Engine;
import org.sanwu.analysis.engine.search.SearchLimit;
import org.sanwu.analysis.engine.sparring.PracticeGame;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.ValueLookup;
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Monitor;

/**
 * How often a review without tables or book marks a move that truly changed the result, in self-play games of Cheng San
 * Qi. Each game begins with two random plies, is played by searches of {@value #PLAYERS_NODES} nodes, and is cut off
 * after {@value #MOST_PLIES} plies. The truth is the prover's after {@value #ALWAYS_PROVED} placements or more.
 * Before that it is the book's, or that of a proof of at most {@value #PROOF_SECONDS} s of CPU time. A mark whose truth is unknown counts as wrong.
 *
 * <p>Arguments: a {@code tables} folder with all outcome tables, how many games, and the seed.
 */
public final class ReviewBenchmark {
    private static final int PLAYERS_NODES = 3000;
    private static final int MOST_PLIES = 40;
    private static final int PROOF_SECONDS = 1;
    private static final int ALWAYS_PROVED = 8;

    private ReviewBenchmark() {}

    public static void main(String[] args) {
        PlacingProver exact = new PlacingProver(
                Endings.of(TableStore.open(Path.of(args[0]))), Book.SHIPPED, 1, new ByteSize(1 << 27));
        int games = Integer.parseInt(args[1]);
        Random random = new Random(Long.parseLong(args[2]));
        int changed = 0;
        int found = 0;
        int marks = 0;
        int trueMarks = 0;
        long nanos = 0;
        for (int i = 1; i <= games; i++) {
            Chapter game = selfPlay(random);
            Map<Integer, Outcome> truth = truth(game, exact);
            List<Integer> changes = truth.keySet().stream()
                    .filter(ply -> truth.containsKey(ply - 1) && truth.get(ply - 1) != truth.get(ply))
                    .toList();
            nanos -= cpuTime();
            Review review =
                    new Reviewer(KnownValues.none().values(Monitor.NONE)).review(game, Reviewer.Scope.MAIN_LINE);
            nanos += cpuTime();
            List<Integer> marked = review.turningPoints().stream()
                    .map(point -> point.path().length())
                    .toList();
            long hits = marked.stream().filter(changes::contains).count();
            if (!changes.isEmpty()) changed++;
            if (hits > 0) found++;
            marks += marked.size();
            trueMarks += (int) hits;
            int known = game.top().end().path().length();
            while (truth.containsKey(known - 1)) known--;
            System.out.printf("game %d: known from ply %d, changed by %s, marked %s%n", i, known, changes, marked);
        }
        System.out.printf(
                "a true change marked in %d of %d games, of which %d are known to have one%n", found, games, changed);
        System.out.printf(
                "%d of %d marks are known to be true; %.1f s of CPU a review%n", trueMarks, marks, nanos / 1e9 / games);
    }

    private static Chapter selfPlay(Random random) {
        PracticeGame game = PracticeGame.from(Game.CHENGSAN.rules().start());
        Engine engine = new Engine(ValueLookup.NONE);
        while (game.result().isEmpty() && game.moves().size() < MOST_PLIES) {
            List<Move> legal = game.position().legalMoves();
            game = game.play(
                    game.moves().size() < 2
                            ? legal.get(random.nextInt(legal.size()))
                            : engine.choose(game.positions(), SearchLimit.ofNodes(PLAYERS_NODES), Monitor.NONE));
        }
        return Chapter.of("", game.positions().get(0)).addLine(MovePath.ROOT, game.moves());
    }

    /** White's result by ply, where it is known. */
    private static Map<Integer, Outcome> truth(Chapter game, PlacingProver exact) {
        Map<Integer, Outcome> truth = new TreeMap<>();
        List<Place> places = game.top().stream().toList();
        for (int ply = places.size() - 1; ply >= 0; ply--) {
            Position position = places.get(ply).position();
            long deadline = cpuTime() + PROOF_SECONDS * 1_000_000_000L;
            Optional<Outcome> outcome = Book.SHIPPED.outcome(position);
            try {
                if (ply >= ALWAYS_PROVED) outcome = exact.outcome(position, Monitor.NONE);
                else if (truth.containsKey(ply + 1)) outcome = exact.outcome(position, () -> cpuTime() > deadline);
            } catch (CancellationException tooDear) {
                continue;
            }
            if (outcome.isPresent())
                truth.put(ply, Proof.of(position, outcome.get()).outcomeFor(Side.WHITE));
        }
        return truth;
    }

    private static long cpuTime() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
