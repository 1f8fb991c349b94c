package org.sanwu.analysis.engine.review;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.engine.book.Book;
import org.sanwu.analysis.engine.proving.Endings;
import org.sanwu.analysis.engine.proving.PlacingProver;
import org.sanwu.analysis.engine.proving.Proofs;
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
import org.sanwu.analysis.values.Mirrors;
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
    private static final int RANDOM_PLIES = 2;
    private static final int PLAYERS_NODES = 3000;
    private static final int MOST_PLIES = 40;
    private static final int PROOF_SECONDS = 1;
    private static final int ALWAYS_PROVED = 8;

    /** The plies of a game that changed its result, and those that the review marked. */
    private record Marked(Set<Integer> changes, List<Integer> marks) {
        long hits(int after) {
            return marks.stream()
                    .filter(ply -> ply > after && changes.contains(ply))
                    .count();
        }
    }

    private ReviewBenchmark() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Path file = Path.of(args[3]);
        if (!Files.exists(file)) write(file, Integer.parseInt(args[2]), new ReleasedEngine(args[0]), Path.of(args[1]));
        List<String> rows = Files.readAllLines(file);
        Set<Position> ends = new HashSet<>();
        List<Marked> games = new ArrayList<>();
        long began = cpuTime();
        for (String row : rows) {
            String[] cells = row.split("\t", -1);
            Chapter game = chapter(MovePath.parse(START.board(), cells[0]).moves());
            if (!ends.add(Mirrors.canonical(game.top().end().position()))) continue;
            Set<Integer> changes = new TreeSet<>(changes(inTheBook(game)));
            Stream.of(cells).skip(1).map(Integer::valueOf).forEach(changes::add);
            Review review =
                    new Reviewer(KnownValues.none().values(Monitor.NONE)).review(game, Reviewer.Scope.MAIN_LINE);
            games.add(new Marked(
                    changes,
                    review.turningPoints().stream()
                            .map(point -> point.path().length())
                            .toList()));
            System.out.println(games.get(games.size() - 1));
        }
        System.out.printf(
                "%d different games, %.1f s of CPU a review%n", games.size(), (cpuTime() - began) / 1e9 / games.size());
        report(games, 0);
        report(games, RANDOM_PLIES);
    }

    private static void report(List<Marked> games, int after) {
        System.out.printf(
                "after ply %d: %d games are known to have a change, and in %d one is marked; %d of %d marks are known to be true%n",
                after,
                games.stream()
                        .filter(game -> game.changes().stream().anyMatch(ply -> ply > after))
                        .count(),
                games.stream().filter(game -> game.hits(after) > 0).count(),
                games.stream().mapToLong(game -> game.hits(after)).sum(),
                games.stream()
                        .flatMap(game -> game.marks().stream())
                        .filter(ply -> ply > after)
                        .count());
    }

    private static Map<Integer, Outcome> inTheBook(Chapter game) {
        Map<Integer, Outcome> truth = new TreeMap<>();
        for (Place place : game.top().walk()) {
            Book.SHIPPED
                    .outcome(place.position())
                    .ifPresent(outcome -> truth.put(
                            place.path().length(),
                            Proof.of(place.position(), outcome).outcomeFor(Side.WHITE)));
        }
        return truth;
    }

    private static List<Integer> changes(Map<Integer, Outcome> truth) {
        return truth.keySet().stream()
                .filter(ply -> truth.containsKey(ply - 1) && truth.get(ply - 1) != truth.get(ply))
                .toList();
    }

    private static void write(Path file, int count, Contender player, Path tables) throws IOException {
        PlacingProver exact =
                new PlacingProver(Endings.of(TableStore.open(tables)), Proofs.NONE, 1, new ByteSize(1 << 27));
        Random random = new Random(1);
        List<String> rows = new ArrayList<>();
        while (rows.size() < count) {
            List<Move> moves = selfPlay(player, random);
            rows.add(MovePath.of(moves)
                    + changes(truth(chapter(moves), exact)).stream()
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
                    game.moves().size() < RANDOM_PLIES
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
            Optional<Outcome> outcome = Optional.empty();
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
