package org.sanwu.analysis.engine.review;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.engine.book.Book;
import org.sanwu.analysis.engine.proving.Endings;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.search.Contender;
import org.sanwu.analysis.engine.search.ReleasedEngine;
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
import org.sanwu.analysis.values.service.KnownValues;
import org.sanwu.analysis.work.ByteSize;
import org.sanwu.analysis.work.Monitor;

/**
 * How often a review without tables or book marks a move that truly changed the result, in games of Cheng San Qi that the
 * {@link ReleasedEngine} plays against itself. Each begins with two random plies, is played by searches of
 * {@value #PLAYERS_NODES} nodes, and is cut off after {@value #MOST_PLIES} plies. The truth is the prover's after
 * {@value #ALWAYS_PROVED} placements or more. Before that it is the book's, or that of a proof of at most
 * {@value #PROOF_SECONDS} s of CPU time. A mark whose truth is unknown counts as wrong.
 *
 * <p>Arguments: the released jar, a {@code tables} folder with all outcome tables, how many games, and a file that keeps
 * them with the plies that changed their results.
 */
public final class ReviewBenchmark {
    private static final Position START = Game.CHENGSAN.rules().start();
    private static final int PLAYERS_NODES = 3000;
    private static final int MOST_PLIES = 40;
    private static final int PROOF_SECONDS = 1;
    private static final int ALWAYS_PROVED = 8;

    private ReviewBenchmark() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Path file = Path.of(args[3]);
        if (!Files.exists(file)) write(file, Integer.parseInt(args[2]), new ReleasedEngine(args[0]), Path.of(args[1]));
        List<String> rows = Files.readAllLines(file);
        int changed = 0;
        int found = 0;
        int marks = 0;
        int trueMarks = 0;
        long began = cpuTime();
        for (String row : rows) {
            String[] cells = row.split("\t", -1);
            Chapter game = chapter(MovePath.parse(START.board(), cells[0]).moves());
            List<Integer> changes =
                    Stream.of(cells).skip(1).map(Integer::valueOf).toList();
            Review review =
                    new Reviewer(KnownValues.none().values(Monitor.NONE)).review(game, Reviewer.Scope.MAIN_LINE);
            List<Integer> marked = review.turningPoints().stream()
                    .map(point -> point.path().length())
                    .toList();
            long hits = marked.stream().filter(changes::contains).count();
            if (!changes.isEmpty()) changed++;
            if (hits > 0) found++;
            marks += marked.size();
            trueMarks += (int) hits;
            System.out.printf("changed by %s, marked %s%n", changes, marked);
        }
        System.out.printf(
                "a true change marked in %d of %d games, of which %d are known to have one%n",
                found, rows.size(), changed);
        System.out.printf(
                "%d of %d marks are known to be true; %.1f s of CPU a review%n",
                trueMarks, marks, (cpuTime() - began) / 1e9 / rows.size());
    }

    private static void write(Path file, int count, Contender player, Path tables) throws IOException {
        PlacingProver exact =
                new PlacingProver(Endings.of(TableStore.open(tables)), Book.SHIPPED, 1, new ByteSize(1 << 27));
        Random random = new Random(1);
        List<String> rows = new ArrayList<>();
        while (rows.size() < count) {
            List<Move> moves = selfPlay(player, random);
            Map<Integer, Outcome> truth = truth(chapter(moves), exact);
            rows.add(MovePath.of(moves)
                    + truth.keySet().stream()
                            .filter(ply -> truth.containsKey(ply - 1) && truth.get(ply - 1) != truth.get(ply))
                            .map(ply -> "\t" + ply)
                            .collect(Collectors.joining()));
            Files.write(file, rows);
        }
    }

    private static List<Move> selfPlay(Contender player, Random random) {
        PracticeGame game = PracticeGame.from(START);
        while (game.result().isEmpty() && game.moves().size() < MOST_PLIES) {
            List<Move> legal = game.position().legalMoves();
            game = game.play(
                    game.moves().size() < 2
                            ? legal.get(random.nextInt(legal.size()))
                            : player.choose(game.positions(), PLAYERS_NODES, Monitor.NONE));
        }
        return game.moves();
    }

    private static Chapter chapter(List<Move> moves) {
        return Chapter.of("", START).addLine(MovePath.ROOT, moves);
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
